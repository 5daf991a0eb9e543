// stalled: flush()
public class ForgetsToFlush {
  public static void main(String[] arguments) {
    var out = new java.io.PrintWriter(System.out);
    for (var in = new java.util.Scanner(System.in); in.hasNextLine(); in.nextLine()) out.println("➡");
  }
}
