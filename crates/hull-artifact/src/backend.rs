use std::fmt;

/// One of the three ways in which Hull becomes bytecode.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Backend {
    SonatinaO0,
    SonatinaO2,
    Yul,
}

impl Backend {
    /// Every backend, in the order of reports. `backend as usize` indexes this array.
    pub const ALL: [Self; 3] = [Self::SonatinaO0, Self::SonatinaO2, Self::Yul];

    /// The path's name on the command line, in reports and in file names.
    pub fn name(self) -> &'static str {
        match self {
            Self::SonatinaO0 => "sonatina-o0",
            Self::SonatinaO2 => "sonatina-o2",
            Self::Yul => "yul",
        }
    }

    /// The name of the file that holds this backend's code images.
    pub fn images_file(self) -> String {
        format!("images.{self}.json")
    }

    /// The name of the file that says why this backend has no images.
    pub(crate) fn failure_file(self) -> String {
        format!("failure.{self}.json")
    }

    /// The `backend.name` that this backend's images state.
    pub(crate) fn tool(self) -> &'static str {
        if self == Self::Yul { "solc" } else { "sonatina" }
    }

    /// The `optimization` that this backend's images state.
    pub(crate) fn optimization(self) -> &'static str {
        match self {
            Self::SonatinaO0 => "O0",
            Self::SonatinaO2 => "O2",
            Self::Yul => "optimize",
        }
    }

    /// What would give this path code, for a fixture that has none.
    pub fn how_to_enable(self) -> &'static str {
        match self {
            Self::Yul => "compile with --solc BIN, or with solc on the PATH",
            _ => "compile with --sonatina BIN, or with a driver that has --bin",
        }
    }
}

impl fmt::Display for Backend {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
