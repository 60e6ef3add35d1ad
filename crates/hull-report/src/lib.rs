//! Reports as people and CI read them: differences between runs, JUnit, Markdown and HTML.
