//! Coverage as an lcov tracefile, in the format of `geninfo(1)`.

use std::collections::BTreeMap;
use std::path::Path;

use hull_artifact::{FileError, write_atomic};

use super::{Coverage, FileCoverage};

impl Coverage {
    /// Writes a record for each file at hand. Hull that was printed for want of spans is saved in the folder
    /// `<path>.hull`, so that every record names a file that exists.
    pub fn write_lcov(&self, path: &Path) -> Result<(), FileError> {
        let mut records = String::new();
        for file in &self.files {
            let Some(text) = &file.text else { continue };
            let source = match &file.path {
                Some(source) => source.clone(),
                None => {
                    let printed = path.with_added_extension("hull").join(&file.name);
                    write_atomic(&printed, text)?;
                    std::path::absolute(&printed).unwrap_or(printed)
                }
            };
            records += &file.to_lcov(&source.to_string_lossy());
        }
        write_atomic(path, records)
    }
}

impl FileCoverage {
    /// Its record, for a file at `path`. Arms are the branches.
    pub fn to_lcov(&self, path: &str) -> String {
        let mut lines = vec!["TN:".to_owned(), format!("SF:{}", path.replace(['\n', '\r'], "?"))];
        // A name must be unique in its file, and a comma would end it.
        let mut uses = BTreeMap::new();
        let functions = self.functions.iter().filter_map(|item| {
            let name = item.function.replace(|c: char| c == ',' || c.is_control(), "_");
            let count = *uses.entry(name.clone()).and_modify(|count| *count += 1).or_insert(1);
            Some((if count == 1 { name } else { format!("{name}#{count}") }, item.line?, item.hits))
        });
        let functions: Vec<_> = functions.collect();
        lines.extend(functions.iter().map(|(name, line, _)| format!("FN:{line},{name}")));
        lines.extend(functions.iter().map(|(name, _, hits)| format!("FNDA:{hits},{name}")));
        lines.extend(totals("FN", functions.iter().map(|&(.., hits)| hits)));
        let arms: Vec<_> = self.arms.iter().filter_map(|arm| Some((arm.line?, arm.hits))).collect();
        for on_line in arms.chunk_by(|a, b| a.0 == b.0) {
            let numbered = on_line.iter().enumerate();
            lines.extend(numbered.map(|(branch, (line, hits))| format!("BRDA:{line},0,{branch},{hits}")));
        }
        lines.extend(totals("BR", arms.iter().map(|&(_, hits)| hits)));
        lines.extend(self.lines.iter().map(|(line, hits)| format!("DA:{line},{hits}")));
        lines.extend(totals("L", self.lines.values().copied()));
        lines.join("\n") + "\nend_of_record\n"
    }
}

fn totals(kind: &str, hits: impl Iterator<Item = u64>) -> [String; 2] {
    let share = super::Share::of(hits);
    [format!("{kind}F:{}", share.total), format!("{kind}H:{}", share.hit)]
}
