//! The Leiden algorithm for the constant Potts model (Traag, Waltman and van Eck, 2019).

use std::borrow::Cow;
use std::collections::VecDeque;

use rand::seq::SliceRandom;
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

use crate::network::association::{Associations, Groups, Sums};

/// A move must gain more than rounding could, or two nodes might swap for ever.
const LEAST_GAIN: f64 = 1e-9;

pub struct Leiden {
    resolution: f64,
    random: ChaCha8Rng,
}

impl Leiden {
    pub fn new(resolution: f64, seed: u64) -> Self {
        Self { resolution, random: ChaCha8Rng::seed_from_u64(seed) }
    }

    /// One iteration. The clusters that it returns are never worse.
    pub fn improve(&mut self, network: &Associations, mut clusters: Groups) -> Groups {
        let (mut merged, mut network) = (Groups::singletons(network.len()), Cow::Borrowed(network));
        loop {
            clusters = self.move_nodes(&network, clusters);
            if clusters.count == network.len() {
                return merged;
            }
            let parts = Some(self.refine(&network, &clusters)).filter(|parts| parts.count < network.len());
            let parts = parts.unwrap_or_else(|| clusters.clone());
            (network, clusters, merged) =
                (Cow::Owned(network.merged(&parts)), parts.within(&clusters), merged.then(&parts));
        }
    }

    fn shuffled(&mut self, size: usize) -> Vec<usize> {
        let mut nodes: Vec<usize> = (0..size).collect();
        nodes.shuffle(&mut self.random);
        nodes
    }

    /// Moves each node to its best cluster, and looks again at the neighbours that it leaves.
    fn move_nodes(&mut self, network: &Associations, clusters: Groups) -> Groups {
        let size = network.len();
        let (mut empty, mut cluster): (Vec<usize>, _) = ((clusters.count..size).collect(), clusters.of);
        let mut sizes = vec![0.0; size];
        cluster.iter().zip(&network.sizes).for_each(|(&cluster, size)| sizes[cluster] += size);
        let (mut queue, mut queued) = (VecDeque::from(self.shuffled(size)), vec![true; size]);
        let mut sums = Sums::new(size);
        while let Some(node) = queue.pop_front() {
            queued[node] = false;
            let (from, cost) = (cluster[node], self.resolution * network.sizes[node]);
            sizes[from] -= network.sizes[node];
            network.of(node).for_each(|(other, weight)| sums.add(cluster[other], weight));
            let (mut to, mut best) = (from, sums.get(from) - cost * sizes[from] + LEAST_GAIN);
            for (other, sum) in sums.drain() {
                let gain = sum - cost * sizes[other];
                if gain > best {
                    (to, best) = (other, gain);
                }
            }
            if best < 0.0 {
                to = empty.pop().expect("the node is not alone, so there are fewer clusters than nodes");
            }
            sizes[to] += network.sizes[node];
            if to == from {
                continue;
            }
            cluster[node] = to;
            if sizes[from] == 0.0 {
                empty.push(from);
            }
            if queue.len() + 1 < size {
                for (other, _) in network.of(node) {
                    if !queued[other] && cluster[other] != to {
                        queued[other] = true;
                        queue.push_back(other);
                    }
                }
            }
        }
        Groups::labelled(cluster)
    }

    /// Divides each cluster into connected parts, which can then move as wholes.
    fn refine(&mut self, network: &Associations, clusters: &Groups) -> Groups {
        let size = network.len();
        let (mut part, mut sizes): (Vec<usize>, _) = ((0..size).collect(), network.sizes.clone());
        let mut sums = Sums::new(size);
        for node in self.shuffled(size) {
            if sizes[node] != network.sizes[node] {
                continue;
            }
            network.of(node).for_each(|(other, weight)| sums.add(part[other], weight));
            // A part is numbered as its first node, which never leaves it.
            let (mut to, mut best) = (node, 0.0);
            for (other, sum) in sums.drain() {
                let gain = sum - self.resolution * network.sizes[node] * sizes[other];
                if gain > best && clusters.of[other] == clusters.of[node] {
                    // Chance lets a later iteration try other parts.
                    let gain = gain * self.random.random_range(0.5..1.0);
                    if gain > best {
                        (to, best) = (other, gain);
                    }
                }
            }
            sizes[node] = 0.0;
            sizes[to] += network.sizes[node];
            part[node] = to;
        }
        Groups::labelled(part)
    }
}
