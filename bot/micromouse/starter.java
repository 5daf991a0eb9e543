// Micromouse: find the centre of the maze, then run there fast. Write explore().
// The mouse starts in cell (0,0), at the bottom left, facing north.
import java.util.Scanner;

class Main {
  static final Scanner in = new Scanner(System.in);

  static String ask(String command) {
    System.out.println(command);
    System.out.flush(); // Without the flush, the command may never arrive.
    if (!in.hasNextLine()) System.exit(0); // The match is over.
    return in.nextLine();
  }

  // The side is Front, Left, Right or Back.
  static boolean hasWall(String side) {
    return ask("wall" + side).equals("true");
  }

  // Writes in a cell of the replay. Drawing gets no reply.
  static void label(int x, int y, String text) {
    System.out.println("setText " + x + " " + y + " " + text);
  }

  // Yours to write. So far it makes one move, turns right and stops.
  static void explore(int width, int height) {
    label(width / 2, height / 2, "goal");
    if (!hasWall("Front")) ask("moveForward");
    ask("turnRight");
  }

  public static void main(String[] arguments) {
    explore(Integer.parseInt(ask("mazeWidth")), Integer.parseInt(ask("mazeHeight")));
  }
}
