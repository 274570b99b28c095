//! The fields of research, each with its categories and the words of its titles and journals.

use std::ops::Range;
use std::sync::LazyLock;

use rand::Rng as _;

use super::random::Rng;

/// The field of the documentation's examples. Its first category is `cs.DS`.
pub(super) const EXAMPLE_FIELD: usize = 0;

/// Larger fields come first, as do the commoner categories within a field.
pub(super) static FIELDS: LazyLock<Vec<Field>> = LazyLock::new(|| FIELD_LISTS.iter().map(Field::split).collect());

pub(super) struct Field<Words = Vec<&'static str>> {
    pub categories: Words,
    /// Its number and name in OpenAlex.
    pub subfield: (u16, &'static str),
    pub journal_subjects: Words,
    pub topics: Words,
    pub methods: Words,
    pub settings: Words,
}

impl Field {
    fn split(lists: &Field<&'static str>) -> Self {
        let words = |list: &'static str| list.split(", ").collect();
        Self {
            categories: words(lists.categories),
            subfield: lists.subfield,
            journal_subjects: words(lists.journal_subjects),
            topics: words(lists.topics),
            methods: words(lists.methods),
            settings: words(lists.settings),
        }
    }
}

/// Places in `FIELDS` and among the field's topics.
#[derive(Clone, Copy)]
pub(super) struct Subject {
    pub field: usize,
    pub topic: usize,
}

impl Subject {
    const TOPICS_PER_FIELD: usize = 16;
    const TOPICS_PER_SPECIALTY: usize = 4;

    pub fn numbered(number: usize) -> Self {
        Self { field: number / Self::TOPICS_PER_FIELD, topic: number % Self::TOPICS_PER_FIELD }
    }

    /// The neighbouring topics, which share its methods, classics and journals.
    pub fn specialty(self) -> Range<usize> {
        let start = self.topic - self.topic % Self::TOPICS_PER_SPECIALTY;
        start..start + Self::TOPICS_PER_SPECIALTY
    }

    /// Among the topics of all fields.
    pub fn number(self) -> usize {
        self.field * Self::TOPICS_PER_FIELD + self.topic
    }

    pub fn specialty_number(self) -> usize {
        self.number() / Self::TOPICS_PER_SPECIALTY
    }

    /// Usually itself. Now and then another of its field, or one of the field that it borders on.
    pub fn near(self, rng: &mut Rng) -> Self {
        let topic = rng.random_range(0..Self::TOPICS_PER_FIELD);
        match rng.random_range(0..100) {
            0..86 => self,
            86..97 => Self { topic, ..self },
            _ => Self { field: self.field ^ 1, topic },
        }
    }
}

const FIELD_LISTS: &[Field<&str>] = &[
    Field {
        categories: "cs.DS, cs.CG, cs.DM, cs.CC, math.CO",
        subfield: (1703, "Computational Theory and Mathematics"),
        journal_subjects: "Algorithms, Data Structures, Discrete Computing, Computational Geometry",
        topics: "shortest paths, priority queues, suffix arrays, dynamic connectivity, bin packing, range queries, \
            maximum flow, edit distance, spanning trees, hash tables, vertex cover, interval scheduling, convex \
            hulls, succinct dictionaries, facility location, pattern matching",
        methods: "amortized analysis, kernelization, random sampling, linear sketches, tree decompositions, local \
            search, iterative rounding, divide and conquer",
        settings: "planar graphs, data streams, external memory, metric spaces, sliding windows, sparse digraphs",
    },
    Field {
        categories: "cs.LG, stat.ML, cs.AI, cs.NE, math.OC",
        subfield: (1702, "Artificial Intelligence"),
        journal_subjects: "Machine Learning, Learning Systems, Neural Computing, Learning Theory",
        topics: "representation learning, domain adaptation, anomaly detection, policy evaluation, active learning, \
            model compression, spectral clustering, feature selection, contextual bandits, density estimation, \
            federated training, metric learning, calibration, matrix completion, label noise, generalization",
        methods: "gradient descent, kernel methods, variational inference, attention, boosting, Gaussian processes, \
            autoencoders, contrastive losses",
        settings: "deep networks, tabular data, time series, imbalanced datasets, high dimensions, medical records",
    },
    Field {
        categories: "cs.CV, eess.IV, cs.GR, cs.MM, cs.LG",
        subfield: (1707, "Computer Vision and Pattern Recognition"),
        journal_subjects: "Machine Vision, Image Analysis, Visual Computing, Graphics",
        topics: "object detection, semantic segmentation, optical flow, depth estimation, image denoising, pose \
            tracking, super-resolution, scene reconstruction, texture synthesis, stereo matching, action \
            recognition, shape retrieval, inpainting, camera alignment, mesh simplification, saliency",
        methods: "convolutional networks, graph cuts, wavelets, diffusion models, feature pyramids, level sets, ray \
            tracing, sparse coding",
        settings: "point clouds, aerial imagery, video, microscopy, low light, underwater scenes",
    },
    Field {
        categories: "cs.IT, math.IT, eess.SP, cs.NI",
        subfield: (1711, "Signal Processing"),
        journal_subjects: "Information Theory, Coding, Signal Processing, Communications",
        topics: "channel capacity, list decoding, source coding, beamforming, interference alignment, compressed \
            sensing, error exponents, power allocation, phase retrieval, spectrum sharing, secrecy rates, \
            quantization, erasure codes, synchronization, equalization, rate distortion",
        methods: "belief propagation, polar codes, lattices, superposition, feedback, random binning, matched filters, \
            successive cancellation",
        settings: "fading channels, relay networks, antenna arrays, optical fibre, distributed storage, satellite links",
    },
    Field {
        categories: "cs.AI, cs.MA, cs.GT, cs.LO, cs.HC",
        subfield: (1702, "Artificial Intelligence"),
        journal_subjects: "Artificial Intelligence, Reasoning, Autonomous Agents, Decision Making",
        topics: "planning, constraint satisfaction, belief revision, argumentation, coalition formation, preference \
            elicitation, fair division, mechanism design, causal discovery, diagnosis, negotiation, goal \
            recognition, voting rules, ontology alignment, explanation, equilibrium selection",
        methods: "heuristic search, answer sets, tree search, Bayesian networks, abduction, clause learning, regret \
            minimization, fuzzy rules",
        settings: "multi-agent systems, auctions, board games, knowledge bases, uncertain domains, logistics",
    },
    Field {
        categories: "quant-ph, cs.ET, cond-mat.mes-hall, physics.optics",
        subfield: (3107, "Atomic and Molecular Physics, and Optics"),
        journal_subjects: "Quantum Information, Quantum Devices, Photonics, Quantum Science",
        topics: "entanglement distillation, state tomography, error correction, key distribution, decoherence, gate \
            synthesis, teleportation, phase estimation, nonlocality, quantum walks, squeezing, magic states, \
            readout, annealing, metrology, Hamiltonian simulation",
        methods: "stabilizer codes, tensor networks, weak measurement, dynamical decoupling, amplitude amplification, \
            pulse shaping, postselection, cluster states",
        settings: "trapped ions, superconducting qubits, spin chains, optical cavities, noisy circuits, cold atoms",
    },
    Field {
        categories: "math.CO, cs.DM, math.PR, math.NT, math.GR",
        subfield: (2607, "Discrete Mathematics and Combinatorics"),
        journal_subjects: "Combinatorics, Graph Theory, Discrete Mathematics, Enumeration",
        topics: "chromatic numbers, perfect matchings, Ramsey numbers, Hamilton cycles, Latin squares, pattern \
            avoidance, integer partitions, forbidden minors, block designs, sumsets, tilings, domination, \
            lattice paths, percolation, expansion, Erdős problems",
        methods: "generating functions, the probabilistic method, discharging, bijections, flag algebras, Möbius \
            inversion, absorption, eigenvalues",
        settings: "hypergraphs, tournaments, matroids, finite fields, posets, random graphs",
    },
    Field {
        categories: "cs.LO, cs.PL, cs.FL, math.LO, cs.SC",
        subfield: (2609, "Logic"),
        journal_subjects: "Logic, Formal Methods, Programming Languages, Semantics",
        topics: "model checking, type inference, bisimulation, termination, cut elimination, program synthesis, \
            unification, reachability, proof search, decidability, refinement, effect handlers, normalization, \
            invariant generation, definability, gradual typing",
        methods: "abstract interpretation, Büchi automata, sequent calculi, coinduction, term rewriting, separation \
            logic, fixed points, game semantics",
        settings: "modal logics, lambda calculi, Petri nets, timed systems, concurrent programs, proof assistants",
    },
    Field {
        categories: "cs.CL, cs.IR, cs.DL, cs.SD, cs.AI",
        subfield: (1710, "Information Systems"),
        journal_subjects: "Language Technology, Information Retrieval, Text Analysis, Speech",
        topics: "machine translation, dependency parsing, question answering, summarization, entity linking, query \
            expansion, speech recognition, sentiment analysis, coreference, topic modelling, passage ranking, \
            citation analysis, word segmentation, name disambiguation, recommendation, morphology",
        methods: "transformers, word embeddings, distant supervision, beam search, relevance feedback, hidden Markov \
            models, pretraining, naïve Bayes",
        settings: "low-resource languages, dialogue, scholarly archives, newswire, legal texts, parallel corpora",
    },
    Field {
        categories: "cs.DC, cs.DB, cs.NI, cs.OS, cs.PF, cs.AR",
        subfield: (1705, "Computer Networks and Communications"),
        journal_subjects: "Distributed Systems, Data Management, Networking, Computer Architecture",
        topics: "consensus, load balancing, query optimization, cache replacement, congestion control, replication, \
            transaction isolation, checkpointing, join processing, leader election, garbage collection, packet \
            routing, view maintenance, tail latency, prefetching, cardinality estimation",
        methods: "gossip, speculation, sharding, vectorization, quorums, write-ahead logs, work stealing, admission \
            control",
        settings: "data centres, column stores, sensor networks, multicore processors, flash storage, edge devices",
    },
    Field {
        categories: "stat.ME, math.ST, stat.AP, stat.CO, stat.ML",
        subfield: (2613, "Statistics and Probability"),
        journal_subjects: "Statistics, Inference, Data Analysis, Applied Probability",
        topics: "change-point detection, quantile regression, survival analysis, multiple testing, missing data, \
            variable selection, experimental design, extreme values, treatment effects, forecasting, mixture \
            models, confidence bands, covariance estimation, meta-analysis, measurement error, goodness of fit",
        methods: "the bootstrap, shrinkage, importance sampling, splines, copulas, empirical likelihood, Lévy \
            processes, particle filters",
        settings: "clinical trials, panel surveys, spatial data, small samples, rainfall records, cohort studies",
    },
    Field {
        categories: "cs.CR, cs.SE, cs.CY, cs.NI",
        subfield: (1712, "Software"),
        journal_subjects: "Security, Software Engineering, Cryptology, Dependable Computing",
        topics: "secret sharing, differential privacy, fault localization, access control, code review, digital \
            signatures, regression testing, intrusion detection, refactoring, authentication, technical debt, \
            oblivious transfer, clone detection, anonymity, requirements tracing, key exchange",
        methods: "static analysis, elliptic curves, symbolic execution, mutation, zero-knowledge proofs, repository \
            mining, homomorphic encryption, contracts",
        settings: "mobile apps, ledgers, embedded firmware, open-source projects, web services, electronic elections",
    },
    Field {
        categories: "math.NA, math.OC, math.DS, physics.comp-ph, cs.CE",
        subfield: (2612, "Numerical Analysis"),
        journal_subjects: "Numerical Analysis, Optimization, Scientific Computing, Dynamics",
        topics: "preconditioning, mesh refinement, model reduction, inverse problems, bifurcations, time stepping, \
            quadrature, optimal transport, invariant measures, homogenization, shape optimization, low-rank \
            approximation, Poincaré maps, error estimation, attractors, interpolation",
        methods: "finite elements, multigrid, Krylov subspaces, operator splitting, interior points, collocation, \
            proximal steps, adjoints",
        settings: "porous media, turbulent flows, wave equations, elastic shells, stiff systems, coupled oscillators",
    },
    Field {
        categories: "cs.RO, eess.SY, cs.HC, cs.CV",
        subfield: (2207, "Control and Systems Engineering"),
        journal_subjects: "Robotics, Control, Automation, Interactive Systems",
        topics: "motion planning, grasping, localization, trajectory tracking, collision avoidance, legged \
            locomotion, teleoperation, formation control, system identification, haptics, sensor fusion, \
            stabilization, exploration, docking, manipulation, disturbance rejection",
        methods: "predictive control, Kalman filters, barrier functions, imitation, sliding modes, visual servoing, \
            potential fields, Lyapunov functions",
        settings: "quadrotors, warehouses, soft actuators, rough terrain, power grids, swarms",
    },
    Field {
        categories: "physics.soc-ph, cs.SI, cond-mat.stat-mech, nlin.AO",
        subfield: (3109, "Statistical and Nonlinear Physics"),
        journal_subjects: "Complex Networks, Social Computing, Complexity, Collective Behaviour",
        topics: "community detection, epidemic spreading, opinion dynamics, link prediction, centrality, cascading \
            failures, cooperation, human mobility, homophily, rumours, resilience, scaling laws, segregation, \
            polarization, team formation, burstiness",
        methods: "mean-field theory, block models, random walks, agent simulations, modularity, null models, \
            renormalization, motifs",
        settings: "temporal networks, cities, online forums, trade networks, multiplex graphs, co-authorship networks",
    },
    Field {
        categories: "q-bio.QM, q-bio.PE, q-bio.NC, q-bio.GN, cs.CE",
        subfield: (1312, "Molecular Biology"),
        journal_subjects: "Computational Biology, Ecological Modelling, Genomics, Neural Systems",
        topics: "sequence alignment, protein folding, gene regulation, phylogenies, genome assembly, spike sorting, \
            larval dispersal, food webs, variant calling, metabolic flux, synaptic plasticity, species richness, \
            chemotaxis, drug response, haplotype phasing, circadian rhythms",
        methods: "de Bruijn graphs, molecular dynamics, branching processes, coalescents, reaction networks, profile \
            models, mark and recapture, stochastic simulation",
        settings: "coral reefs, single cells, microbiomes, the cortex, kelp forests, tidal marshes",
    },
];
