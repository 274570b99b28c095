import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Random;
import nl.cwts.networkanalysis.Clustering;
import nl.cwts.networkanalysis.GradientDescentVOSLayoutAlgorithm;
import nl.cwts.networkanalysis.Layout;
import nl.cwts.networkanalysis.LeidenAlgorithm;
import nl.cwts.networkanalysis.Network;
import nl.cwts.util.LargeDoubleArray;
import nl.cwts.util.LargeIntArray;

/**
 * Clusters and lays out a connected network with VOSviewer's settings. Arguments: a file of "from, to, weight" with
 * nodes numbered from 0, and how many runs. Prints a line of JSON for each run.
 */
public class Peer {
    static final int STARTS = 10, ITERATIONS = 10, ATTRACTION = 2, REPULSION = 1;

    public static void main(String[] arguments) throws Exception {
        Network network = read(Path.of(arguments[0]));
        for (int run = 0; run < Integer.parseInt(arguments[1]); run++) {
            Random random = new Random(run);
            double start = seconds();
            Network associations = network.createNormalizedNetworkUsingAssociationStrength();
            Clustering clusters = cluster(associations, random);
            double middle = seconds();
            var descent = new GradientDescentVOSLayoutAlgorithm(ATTRACTION, REPULSION, 0, random);
            Layout layout = descent.findLayout(associations);
            double end = seconds();
            System.out.println("{\"clustering\": " + (middle - start) + ", \"layout\": " + (end - middle)
                + ", \"clusters\": " + java.util.Arrays.toString(clusters.getClusters())
                + ", \"axes\": " + java.util.Arrays.deepToString(layout.getCoordinates()) + "}");
        }
    }

    /** This thread's alone, so the compiler and the collector cost the peer nothing. */
    static double seconds() {
        return ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime() / 1e9;
    }

    static Network read(Path file) throws Exception {
        LargeIntArray[] ends = {new LargeIntArray(0), new LargeIntArray(0)};
        LargeDoubleArray weights = new LargeDoubleArray(0);
        int nodes = 0;
        for (String line : Files.readAllLines(file)) {
            String[] cells = line.split("\t");
            for (int side = 0; side < 2; side++) {
                int node = Integer.parseInt(cells[side]);
                ends[side].append(node);
                nodes = Math.max(nodes, node + 1);
            }
            weights.append(Double.parseDouble(cells[2]));
        }
        return new Network(nodes, true, ends, weights, false, true);
    }

    static Clustering cluster(Network network, Random random) {
        LeidenAlgorithm leiden = new LeidenAlgorithm(1, ITERATIONS, LeidenAlgorithm.DEFAULT_RANDOMNESS, random);
        Clustering best = null;
        double most = Double.NEGATIVE_INFINITY;
        for (int start = 0; start < STARTS; start++) {
            Clustering clusters = leiden.findClustering(network);
            double quality = leiden.calcQuality(network, clusters);
            if (quality > most) {
                best = clusters;
                most = quality;
            }
        }
        return best;
    }
}
