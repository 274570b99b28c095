//! `lotka world` on real Spark. A job takes most of a minute however small it is, so each test asks much of one.

mod classic;
mod equality;
mod inspire;
mod job;
mod openalex;
mod refusals;
mod scale;
mod works;
