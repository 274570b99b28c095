//! Drives the real binary against real servers. `tests/run` provides them.

mod api;
mod databases;
mod datasets;
mod duplicates;
mod explorer;
mod exporting;
mod faults;
mod graph;
#[path = "../../src/sources/testing/invented.rs"]
mod invented;
mod keywords;
mod limits;
mod links;
mod load;
mod manual;
mod maps;
mod merging;
mod organizations;
mod pack;
mod partners;
mod people;
mod readers;
mod releases;
mod report;
mod services;
mod sources;
mod spark;
mod statistics;
mod support;
mod teams;
mod workbench;
mod world;
