// memory-limit: 200 MiB
public class HogsMemory {
  public static void main(String[] arguments) {
    System.out.println(new byte[400][1 << 20].length);
  }
}
