// solved: 4 moves
public class MakesGarbage {
  static byte[] latest;

  public static void main(String[] arguments) {
    for (int i = 0; i < 2000; i++) latest = new byte[1 << 20];
    System.out.println("➡\n➡\n⬇\n⬇");
  }
}
