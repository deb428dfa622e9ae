//! Shapes, their mass properties, and where two of them touch.
