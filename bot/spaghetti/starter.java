// Spaghetti: lead the plate to the hungry face. Write chooseMove().
// Each line of input is the whole maze, its rows joined by tabs. Answer each with one arrow.
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;

class Main {
  // These are code points, since most emoji do not fit in a char.
  static final int WALL = "⬛".codePointAt(0);
  static final int PLAYER = "🍝".codePointAt(0);
  static final int EXIT = "😮".codePointAt(0);

  enum Direction {
    UP("⬆️", -1, 0),
    RIGHT("➡️", 0, 1),
    DOWN("⬇️", 1, 0),
    LEFT("⬅️", 0, -1);

    final String arrow;
    final int rows;
    final int columns;

    Direction(String arrow, int rows, int columns) {
      this.arrow = arrow;
      this.rows = rows;
      this.columns = columns;
    }
  }

  static class Maze {
    final int[][] tiles;
    int row; // Where the player is.
    int column;

    Maze(String frame) {
      tiles = Arrays.stream(frame.split("\t")).map(line -> line.codePoints().toArray()).toArray(int[][]::new);
      for (int r = 0; r < tiles.length; r++) {
        for (int c = 0; c < tiles[r].length; c++) {
          if (tiles[r][c] == PLAYER) {
            row = r;
            column = c;
          }
        }
      }
    }

    // The tile beside the player.
    int look(Direction way) {
      return tiles[row + way.rows][column + way.columns];
    }
  }

  // Yours to write. So far it walks up until it hits a wall.
  static Direction chooseMove(Maze maze) {
    return Direction.UP;
  }

  public static void main(String[] arguments) throws IOException {
    BufferedReader in = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
    PrintStream out = new PrintStream(System.out, false, StandardCharsets.UTF_8);
    for (String frame = in.readLine(); frame != null; frame = in.readLine()) {
      out.println(chooseMove(new Maze(frame)).arrow);
      out.flush(); // Without the flush, the move never arrives.
    }
  }
}
