//! A 3D rigid-body physics engine with exact spin, bounce, friction and rolling.
