mod analysis;
mod review;
mod support;
