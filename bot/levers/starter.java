// Levers: your program is the game, and the referee plays it. Write play().
// The player walks from (1, 1) to (3, 1), and may pull a lever for a coin on the way.
import java.util.Scanner;

class Main {
  static final Scanner IN = new Scanner(System.in);

  // Reads a whole line, since an empty one is an answer too.
  static String ask(String prompt) {
    System.out.println(prompt);
    if (!IN.hasNextLine()) System.exit(0); // The player has left.
    return IN.nextLine();
  }

  // Yours to write. So far the player never leaves the first tile.
  static void play() {
    while (true) {
      System.out.println("You can travel: (N)orth.");
      ask("Direction:");
      System.out.println("Not a valid direction!");
    }
  }

  public static void main(String[] arguments) {
    play();
  }
}
