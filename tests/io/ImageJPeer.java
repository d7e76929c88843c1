// ImageJ as a peer; see peers_test.cpp.
//
// describe FILE...    prints a line about each file
// write FOLDER        writes files, and prints a line about each

import ij.IJ;
import ij.ImagePlus;
import ij.ImageStack;
import ij.io.FileSaver;
import ij.measure.Calibration;
import ij.process.ImageProcessor;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;

public class ImageJPeer {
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

    public static void main(String[] arguments) {
        for (String path : List.of(arguments).subList(1, arguments.length)) {
            if (arguments[0].equals("write")) {
                write(path);
            } else {
                describe(path);
            }
        }
    }
}
