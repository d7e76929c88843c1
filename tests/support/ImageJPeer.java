import ij.IJ;
import ij.ImagePlus;
import ij.io.FileSaver;
import ij.plugin.ZProjector;
import ij.plugin.filter.BackgroundSubtracter;
import java.util.List;
import java.util.Scanner;

/**
 * Has ImageJ do what each line of the input asks, and answers with the milliseconds that the work alone took.
 * A line has tabs between IN, OUT and either "ball", a radius and any of "light" and "background", or "project" and a
 * method of ZProjector.
 */
class ImageJPeer {
    public static void main(String[] arguments) {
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
}
