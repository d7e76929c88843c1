// ImageJ as a peer of the tests and benchmarks.
//
// describe FILE...    prints a line about each file
// write FOLDER        writes files, and prints a line about each
// measure FILE        answers each line of the input, a shape such as "ellipse 1,2,3,4", with a list: an area's pixels,
//                     mean, deviation and median, or a line's values
// process             does what each line of the input asks, and answers with the milliseconds that the work alone
//                     took. A line has tabs between IN, OUT and either "ball", a radius and any of "light" and
//                     "background", or "project" and a method of ZProjector

import ij.IJ;
import ij.ImagePlus;
import ij.ImageStack;
import ij.gui.OvalRoi;
import ij.gui.PolygonRoi;
import ij.gui.Roi;
import ij.io.FileSaver;
import ij.measure.Calibration;
import ij.plugin.ZProjector;
import ij.plugin.filter.BackgroundSubtracter;
import ij.process.ImageProcessor;
import ij.process.ImageStatistics;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Scanner;

class ImageJPeer {
    static double weightedSum(ImageProcessor plane) {
        double sum = 0;
        int weight = 0;
        for (int pixel = 0; pixel < plane.getPixelCount(); ++pixel) {
            for (int shift = 16; plane.getBitDepth() == 24 && shift >= 0; shift -= 8) {
                sum += ++weight * (double) (plane.get(pixel) >> shift & 255);
            }
            sum += plane.getBitDepth() == 24 ? 0 : ++weight * (double) plane.getf(pixel);
        }
        return sum;
    }

    static void describe(String path) {
        ImagePlus image = IJ.openImage(path);
        ImageStack stack = image.getStack();
        Calibration scale = image.getCalibration();
        List<Double> sums = new ArrayList<>();
        List<String> names = new ArrayList<>();
        for (int page = 1; page <= stack.size(); ++page) {
            sums.add(weightedSum(stack.getProcessor(page)));
        }
        for (int page = 1; page <= image.getNChannels(); ++page) {
            names.add('"' + stack.getSliceLabel(page) + '"');
        }
        new PrintStream(System.out, true, StandardCharsets.UTF_8).printf(
            "{\"file\": \"%s\", \"size\": %s, \"sums\": %s, \"pixel\": %s, \"unit\": \"%s\", \"interval\": %s, "
                + "\"names\": %s}%n",
            path, List.of(image.getNChannels(), image.getNSlices(), image.getNFrames()), sums,
            List.of(scale.pixelWidth, scale.pixelHeight, scale.pixelDepth), scale.getUnit(), scale.frameInterval, names);
    }

    static void write(String folder) {
        for (int bits : new int[] {8, 16, 24, 32}) {
            int channels = bits == 24 ? 1 : 2;
            ImageStack stack = ImageStack.create(6, 5, channels * 12, bits);
            for (int page = 1; page <= stack.size(); ++page) {
                stack.getProcessor(page).set(page, page * 7);
                stack.getProcessor(page).setf(1, page * 9);
                stack.setSliceLabel(page % channels == 0 ? "\u03B1" : "DAPI", page);
            }
            ImagePlus image = new ImagePlus("", stack);
            image.setDimensions(channels, 3, 4);
            image.setProperty("Info", "comes before the labels");
            Calibration scale = image.getCalibration();
            scale.setUnit("um");
            scale.pixelWidth = 0.25;
            scale.pixelHeight = 0.4;
            scale.pixelDepth = 1.5;
            scale.frameInterval = 0.2;
            String path = folder + "/" + bits + ".tif";
            new FileSaver(image).saveAsTiff(path);
            describe(path);
        }
    }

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

    static void measure(String path) {
        ImageProcessor image = IJ.openImage(path).getProcessor();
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

    static void process() {
        for (Scanner lines = new Scanner(System.in); lines.hasNextLine();) {
            List<String> words = List.of(lines.nextLine().split("\t"));
            ImagePlus image = IJ.openImage(words.get(0));
            long start = System.nanoTime();
            if (words.get(2).equals("ball")) {
                new BackgroundSubtracter().rollingBallBackground(image.getProcessor(), Double.parseDouble(words.get(3)),
                    words.contains("background"), words.contains("light"), false, true, true);
            } else {
                image = ZProjector.run(image, words.get(3));
            }
            double milliseconds = (System.nanoTime() - start) / 1e6;
            new FileSaver(image).saveAsTiff(words.get(1));
            System.out.println(milliseconds);
        }
    }

    public static void main(String[] arguments) {
        List<String> paths = List.of(arguments).subList(1, arguments.length);
        switch (arguments[0]) {
            case "describe" -> paths.forEach(ImageJPeer::describe);
            case "write" -> paths.forEach(ImageJPeer::write);
            case "measure" -> paths.forEach(ImageJPeer::measure);
            case "process" -> process();
            default -> throw new IllegalArgumentException(arguments[0]);
        }
    }
}
