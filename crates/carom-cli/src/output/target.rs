//! What an output's path leads to, and whether it is safe to write there.

use std::fs::{self, Permissions};
use std::io::{self, ErrorKind};
use std::path::{self, Path, PathBuf};

use file_id::{FileId, get_file_id};

use super::{Request, STANDARD_OUTPUT};
use crate::failure::Failure;

pub struct Target {
    /// What messages call it.
    pub name: String,
    pub kind: Kind,
    /// What is there now, if anything: the same under every name and link that leads to it.
    id: Option<FileId>,
}

#[derive(PartialEq)]
pub enum Kind {
    StandardOutput,
    /// A pipe or a device, which is written as it is.
    Stream(PathBuf),
    /// A regular file, at a path free of links. It has permissions if it exists already.
    File {
        path: PathBuf,
        permissions: Option<Permissions>,
    },
}

/// The target of each request. None of them is an input, and no two are the same.
pub fn resolve_all(requests: &[Request], inputs: &[&Path]) -> Result<Vec<Target>, Failure> {
    let null_device = get_file_id("/dev/null").ok();
    let mut targets: Vec<Target> = Vec::new();
    for &Request { label, path } in requests {
        let target = Target::resolve(path)
            .map_err(|cause| Failure::BadCall(format!("cannot write {} for {label}: {cause}", path.display())))?;
        if let Some(input) = inputs.iter().find(|input| input.is_file() && target.is(get_file_id(input).ok())) {
            return Err(Failure::BadCall(format!("{label} would overwrite the input {}", input.display())));
        }
        let twin = targets.iter().position(|other| other.kind == target.kind || target.is(other.id));
        if let Some(twin) = twin.filter(|_| !target.is(null_device)) {
            return Err(Failure::BadCall(format!(
                "{} and {label} both write to {}",
                requests[twin].label, target.name
            )));
        }
        targets.push(target);
    }
    Ok(targets)
}

impl Target {
    fn resolve(path: &Path) -> io::Result<Self> {
        let standard_output =
            Self { name: "standard output".into(), kind: Kind::StandardOutput, id: get_file_id("/dev/stdout").ok() };
        let id = get_file_id(path).ok();
        // Under its other names too, so that a file which the shell has opened is appended to and not replaced.
        if path == Path::new(STANDARD_OUTPUT) || standard_output.is(id) {
            return Ok(standard_output);
        }
        Ok(Self { name: path.display().to_string(), kind: Kind::of(path)?, id })
    }

    fn is(&self, id: Option<FileId>) -> bool {
        id.is_some() && self.id == id
    }
}

impl Kind {
    fn of(path: &Path) -> io::Result<Self> {
        match fs::metadata(path) {
            Ok(found) if found.is_dir() => Err(io::Error::other("it is a folder")),
            Ok(found) if !found.is_file() => Ok(Self::Stream(path.to_owned())),
            Ok(found) if found.permissions().readonly() => Err(io::Error::other("it is read-only")),
            Ok(found) => Ok(Self::File { path: path.canonicalize()?, permissions: Some(found.permissions()) }),
            Err(error) if error.kind() == ErrorKind::NotFound => Self::of_new_file(&path::absolute(path)?),
            Err(error) => Err(error),
        }
    }

    fn of_new_file(path: &Path) -> io::Result<Self> {
        let names_a_folder = path.to_string_lossy().ends_with(path::is_separator);
        let no_folder = || io::Error::other("there is no such folder");
        let (folder, name) = path.parent().zip(path.file_name()).filter(|_| !names_a_folder).ok_or_else(no_folder)?;
        let folder = folder.canonicalize().map_err(|_| no_folder())?;
        match fs::read_link(path) {
            Ok(destination) => Self::of(&folder.join(destination)),
            Err(_) => Ok(Self::File { path: folder.join(name), permissions: None }),
        }
    }
}
