// Cave: find a shortest route from s to x. Write findRoute().
// The whole cave arrives on stdin. Print the route, one direction a line.
import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;

class Main {
  enum Direction {
    UP(-1, 0),
    RIGHT(0, 1),
    DOWN(1, 0),
    LEFT(0, -1);

    final int rows;
    final int columns;

    Direction(int rows, int columns) {
      this.rows = rows;
      this.columns = columns;
    }
  }

  // Cells are counted from (0, 0) at the top left, where the start is.
  static class Cave {
    final List<String> lines;

    Cave(List<String> lines) {
      this.lines = lines;
    }

    // One of s, x, $ and a dot.
    char at(int row, int column) {
      return lines.get(2 * row + 1).charAt(2 * column + 1);
    }

    boolean isOpen(int row, int column, Direction way) {
      return lines.get(2 * row + 1 + way.rows).charAt(2 * column + 1 + way.columns) == ' ';
    }
  }

  // Yours to write. So far it takes one step.
  static List<Direction> findRoute(Cave cave) {
    List<Direction> route = new ArrayList<>();
    route.add(cave.isOpen(0, 0, Direction.RIGHT) ? Direction.RIGHT : Direction.DOWN);
    return route;
  }

  public static void main(String[] arguments) {
    Cave cave = new Cave(new BufferedReader(new InputStreamReader(System.in)).lines().collect(Collectors.toList()));
    if (cave.lines.isEmpty()) return;
    List<Direction> route = findRoute(cave);
    for (Direction way : route) System.out.println(way.name().toLowerCase(Locale.ROOT));
  }
}
