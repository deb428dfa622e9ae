//! Reading a Python value, with errors that name it.

use carom::{DQuat, DVec3, Pose};
use numpy::{PyArrayDyn, PyArrayMethods, PyUntypedArrayMethods};
use pyo3::exceptions::{PyOverflowError, PyTypeError, PyValueError};
use pyo3::prelude::*;
use pyo3::types::PyString;
use pyo3::{PyTypeCheck, intern};

use crate::error::{Result, invalid, wrong_type};
use crate::output::{class, numpy};

pub type Any<'py> = Bound<'py, PyAny>;

/// A value, and what the caller knows it as.
#[derive(Clone)]
pub struct Argument<'py> {
    pub name: &'static str,
    pub value: Any<'py>,
}

pub fn argument<'py>(name: &'static str, value: &Any<'py>) -> Argument<'py> {
    Argument { name, value: value.clone() }
}

/// An argument whose default is `None`.
pub fn optional<'py>(name: &'static str, value: Option<Any<'py>>) -> Option<Argument<'py>> {
    value.map(|value| Argument { name, value })
}

/// A whole number that may not be negative.
pub fn count(name: &str, value: i64) -> Result<usize> {
    usize::try_from(value).or_else(|_| invalid(name, format!("must be zero or more, but is {value}")))
}

/// The value that goes by a word.
pub fn choice<T: Copy>(name: &str, word: &str, choices: &[(&str, T)]) -> Result<T> {
    choices.iter().find(|choice| choice.0 == word).map(|choice| Ok(choice.1)).unwrap_or_else(|| {
        let words: Vec<_> = choices.iter().map(|choice| format!("{:?}", choice.0)).collect();
        invalid(name, format!("must be one of {}, but is {word:?}", words.join(", ")))
    })
}

/// The reverse of [`choice`].
pub fn word_for<T: PartialEq>(value: T, choices: &[(&'static str, T)]) -> &'static str {
    choices.iter().find(|choice| choice.1 == value).map_or("", |choice| choice.0)
}

fn shape_text(shape: &[usize]) -> String {
    let sizes: Vec<_> = shape.iter().map(usize::to_string).collect();
    format!("({}{})", sizes.join(", "), if shape.len() == 1 { "," } else { "" })
}

impl<'py> Argument<'py> {
    pub fn py(&self) -> Python<'py> {
        self.value.py()
    }

    pub fn refuse<T>(&self, expected: &str) -> Result<T> {
        wrong_type(self.name, format!("must be {expected}, not {}", self.value.get_type().name()?))
    }

    /// Whether it is of one of the package's Python classes.
    pub fn is(&self, class_name: &str) -> Result<bool> {
        Ok(self.value.is_instance(&class(self.py(), class_name)?)?)
    }

    pub fn require(&self, class_name: &str) -> Result<()> {
        if self.is(class_name)? { Ok(()) } else { self.refuse(&format!("a carom.{class_name}")) }
    }

    pub fn cast<T: PyTypeCheck>(&self, expected: &str) -> Result<&Bound<'py, T>> {
        self.value.cast().or_else(|_| self.refuse(expected))
    }

    pub fn field(&self, name: &'static str) -> Result<Argument<'py>> {
        Ok(Argument { name, value: self.value.getattr(name)? })
    }

    /// Reads it, unless it is `None`.
    pub fn unless_none<T>(&self, read: impl FnOnce(&Self) -> Result<T>) -> Result<Option<T>> {
        (!self.value.is_none()).then(|| read(self)).transpose()
    }

    pub fn number(&self) -> Result<f64> {
        self.value.extract().or_else(|_| self.refuse("a number"))
    }

    pub fn whole(&self) -> Result<u64> {
        self.value.extract().or_else(|error: PyErr| match error.is_instance_of::<PyOverflowError>(self.py()) {
            true => invalid(self.name, format!("must be from 0 to 2**64 - 1, but is {}", self.value)),
            false => self.refuse("a whole number"),
        })
    }

    pub fn flag(&self) -> Result<bool> {
        self.value.extract().or_else(|_| self.refuse("True or False"))
    }

    pub fn is_text(&self) -> bool {
        self.value.is_instance_of::<PyString>()
    }

    pub fn text(&self) -> Result<String> {
        self.value.extract().or_else(|_| self.refuse("a string"))
    }

    pub fn choice<T: Copy>(&self, choices: &[(&str, T)]) -> Result<T> {
        choice(self.name, &self.text()?, choices)
    }

    /// Reads each item of a list or any other iterable but a string.
    pub fn each<T>(&self, mut read: impl FnMut(&Self) -> Result<T>) -> Result<Vec<T>> {
        let Some(items) = self.value.try_iter().ok().filter(|_| !self.is_text()) else { return self.refuse("a list") };
        items.map(|item| read(&Argument { name: self.name, value: item? })).collect()
    }

    pub fn pair(&self) -> Result<[Self; 2]> {
        let items = self.each(|item| Ok(item.clone()))?;
        items.try_into().or_else(|items: Vec<_>| invalid(self.name, format!("must be two items, not {}", items.len())))
    }

    /// The keys and values of a mapping.
    pub fn entries(&self) -> Result<Vec<[Self; 2]>> {
        let Ok(items) = self.value.call_method0("items") else { return self.refuse("a dict") };
        argument(self.name, &items).each(Self::pair)
    }

    /// Contiguous, so that it can be read as a slice.
    fn array(&self, value: &Any<'py>) -> Result<Bound<'py, PyArrayDyn<f64>>> {
        let py = self.py();
        match numpy(py)?.call_method1(intern!(py, "asarray"), (value, numpy::dtype::<f64>(py), "C")) {
            Ok(array) if !value.is_none() => Ok(array.cast_into().map_err(PyErr::from)?),
            Ok(_) => self.refuse("numbers"),
            Err(cause) if cause.is_instance_of::<PyTypeError>(py) || cause.is_instance_of::<PyValueError>(py) => {
                invalid(self.name, format!("must be an array of numbers: {}", cause.value(py)))
            }
            Err(cause) => Err(cause.into()),
        }
    }

    fn flat(array: &Bound<PyArrayDyn<f64>>) -> Result<Vec<f64>> {
        // Only an array that is not aligned is refused, and NumPy's own copy of one is.
        let copy = || array.call_method0("copy")?.cast_into::<PyArrayDyn<f64>>()?.to_vec().map_err(PyErr::from);
        Ok(array.to_vec().or_else(|_| copy())?)
    }

    /// Its shape, and its numbers row by row.
    pub fn numbers(&self) -> Result<(Vec<usize>, Vec<f64>)> {
        let array = self.array(&self.value)?;
        Ok((array.shape().to_vec(), Self::flat(&array)?))
    }

    pub fn misshapen<T>(&self, expected: &str, shape: &[usize]) -> Result<T> {
        invalid(self.name, format!("must have the shape {expected}, but has {}", shape_text(shape)))
    }

    pub fn list(&self) -> Result<Vec<f64>> {
        let (shape, numbers) = self.numbers()?;
        if shape.len() == 1 { Ok(numbers) } else { self.misshapen("(n,)", &shape) }
    }

    pub fn fixed<const N: usize>(&self) -> Result<[f64; N]> {
        match self.numbers()? {
            (shape, numbers) if shape == [N] => Ok(std::array::from_fn(|index| numbers[index])),
            (shape, _) => self.misshapen(&shape_text(&[N]), &shape),
        }
    }

    pub fn rows<const N: usize>(&self) -> Result<Vec<[f64; N]>> {
        match self.numbers()? {
            (shape, numbers) if shape.len() == 2 && shape[1] == N => Ok(numbers.as_chunks().0.to_vec()),
            (shape, _) => self.misshapen(&format!("(n, {N})"), &shape),
        }
    }

    /// Broadcast to `rows`. With a `width`, each row is that many numbers, which are never broadcast.
    pub fn spread(&self, rows: &[usize], width: Option<usize>) -> Result<Vec<f64>> {
        let (array, wanted) = (self.array(&self.value)?, [rows, width.as_slice()].concat());
        let shape = array.shape();
        if shape == wanted {
            return Self::flat(&array);
        }
        let fits = shape.iter().rev().zip(wanted.iter().rev()).all(|(&own, &wanted)| own == wanted || own == 1);
        if !fits || shape.len() > wanted.len() || width.is_some_and(|width| shape.last() != Some(&width)) {
            return self.misshapen(&format!("{}, or one that broadcasts to it", shape_text(&wanted)), shape);
        }
        Self::flat(&self.array(&numpy(self.py())?.call_method1("broadcast_to", (&array, wanted))?)?)
    }

    /// Whole numbers below `limit`, with their shape.
    pub fn indices(&self, limit: usize) -> Result<(Vec<usize>, Vec<u32>)> {
        let (shape, numbers) = self.numbers()?;
        match numbers.iter().find(|number| number.fract() != 0.0 || !(0.0..limit as f64).contains(number)) {
            Some(odd) => invalid(self.name, format!("must be whole numbers from 0 and below {limit}, but has {odd}")),
            None => Ok((shape, numbers.into_iter().map(|number| number as u32).collect())),
        }
    }

    pub fn vector(&self) -> Result<DVec3> {
        self.fixed().map(DVec3::from_array)
    }

    pub fn rotation(&self) -> Result<DQuat> {
        self.fixed().map(DQuat::from_array)
    }

    pub fn pose(&self) -> Result<Pose> {
        let [position, rotation] = self.pair()?;
        Ok(Pose::new(position.vector()?, rotation.rotation()?))
    }

    /// Layer numbers, as bits.
    pub fn layers(&self) -> Result<u32> {
        let bits = self.each(|layer| match layer.whole()? {
            layer @ ..32 => Ok(1 << layer),
            layer => invalid(self.name, format!("must be numbers from 0 to 31, but has {layer}")),
        })?;
        Ok(bits.into_iter().fold(0, |all, bit| all | bit))
    }
}
