import java.io.*;
import java.nio.charset.StandardCharsets;
import java.util.*;

// Reads folders, one to a line, and compiles the Java files of each.
// It answers with a line that is empty, or else holds the errors.
class Compiler {
    public static void main(String[] args) {
        for (Scanner folders = new Scanner(System.in, StandardCharsets.UTF_8); folders.hasNextLine(); ) {
            String folder = folders.nextLine();
            List<String> options = new ArrayList<>(List.of("-encoding", "UTF-8", "-cp", folder));
            for (File file : new File(folder).listFiles((parent, name) -> name.endsWith(".java"))) options.add(file.getPath());
            ByteArrayOutputStream errors = new ByteArrayOutputStream();
            int status = javax.tools.ToolProvider.getSystemJavaCompiler().run(null, errors, errors, options.toArray(new String[0]));
            System.out.println(status == 0 ? "" : "javac: " + errors.toString().replaceAll("\\s+", " "));
        }
    }
}
