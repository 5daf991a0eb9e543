// Rover: collect all the gold on Mars, and stay out of the traps. Write plan().
// Each turn a screen arrives. Answer with one line of L, R, M and Q.
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;

class Main {
  static final char UNKNOWN = '?';
  static final char EMPTY = ' ';
  static final char HILL = '▓';
  static final char TRAP = '#';
  static final char GOLD = '*';

  // What the rover has seen, top row first.
  static class Mars {
    final List<String> rows = new ArrayList<>();
    int row; // Where the rover is.
    int column;
    int heading; // 0 to 3, clockwise from up.

    char at(int r, int c) {
      boolean isOnMap = r >= 0 && r < rows.size() && c >= 0 && c < rows.get(r).length();
      return isOnMap ? rows.get(r).charAt(c) : HILL; // The edge blocks too.
    }

    void addRow(String cells) {
      for (int way = 0; way < 4; way++) {
        char rover = "^>v<".charAt(way);
        if (cells.indexOf(rover) < 0) continue;
        row = rows.size();
        column = cells.indexOf(rover);
        heading = way;
        cells = cells.replace(rover, EMPTY);
      }
      rows.add(cells);
    }
  }

  // Returns null when the game is over.
  static Mars readScreen(BufferedReader in) throws IOException {
    Mars mars = new Mars();
    for (String line = in.readLine(); line != null; line = in.readLine()) {
      if (line.contains("=>")) return mars;
      if (line.contains("|")) mars.addRow(line.substring(line.indexOf('|')).replace("|", ""));
    }
    return null;
  }

  // Yours to write. So far it looks around and quits. Every line costs 5 points, so do much in one.
  static String plan(Mars mars) {
    return "LLLQ";
  }

  public static void main(String[] arguments) throws IOException {
    BufferedReader in = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
    for (Mars mars = readScreen(in); mars != null; mars = readScreen(in)) {
      System.out.println(plan(mars));
      System.out.flush(); // Without the flush, the line may never arrive.
    }
  }
}
