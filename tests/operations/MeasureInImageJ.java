import ij.IJ;
import ij.gui.OvalRoi;
import ij.gui.PolygonRoi;
import ij.gui.Roi;
import ij.process.ImageProcessor;
import ij.process.ImageStatistics;
import java.util.Arrays;
import java.util.Scanner;

/**
 * Measures the image that the argument names. Each line of the input is a shape, as "ellipse 1,2,3,4", and is answered
 * with a list: an area's pixels, mean, deviation and median, or a line's values.
 */
class MeasureInImageJ {
    static Roi areaOf(String kind, double[] numbers) {
        if (kind.equals("region")) {
            return new Roi((int) numbers[0], (int) numbers[1], (int) numbers[2], (int) numbers[3]);
        }
        if (kind.equals("ellipse")) {
            return new OvalRoi((int) numbers[0], (int) numbers[1], (int) numbers[2], (int) numbers[3]);
        }
        float[][] corners = new float[2][numbers.length / 2];
        for (int index = 0; index < numbers.length; ++index) {
            corners[index % 2][index / 2] = (float) numbers[index];
        }
        return new PolygonRoi(corners[0], corners[1], Roi.POLYGON);
    }

    public static void main(String[] arguments) {
        ImageProcessor image = IJ.openImage(arguments[0]).getProcessor();
        image.setInterpolate(true);
        for (Scanner lines = new Scanner(System.in); lines.hasNextLine();) {
            String[] words = lines.nextLine().split(" ");
            double[] numbers = Arrays.stream(words[1].split(",")).mapToDouble(Double::parseDouble).toArray();
            if (words[0].equals("line")) {
                System.out.println(Arrays.toString(image.getLine(numbers[0], numbers[1], numbers[2], numbers[3])));
            } else {
                image.setRoi(areaOf(words[0], numbers));
                ImageStatistics found = image.getStatistics();
                System.out.println(Arrays.asList(found.pixelCount, found.mean, found.stdDev, found.median));
            }
        }
    }
}
