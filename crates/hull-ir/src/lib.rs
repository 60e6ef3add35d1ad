//! Hull and Yul syntax trees, their JSON and text forms, and the checker.
