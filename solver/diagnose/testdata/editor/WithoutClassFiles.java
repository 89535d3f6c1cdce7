// Stands in for an editor that compiles in memory, so that no class can be loaded a second time.
public class WithoutClassFiles {
    public static void main(String[] args) throws Exception {
        java.net.URL[] here = {new java.io.File(".").toURI().toURL()};
        ClassLoader loader = new java.net.URLClassLoader(here, null) {
            @Override public java.io.InputStream getResourceAsStream(String name) { return null; }
        };
        loader.loadClass("Main").getMethod("main", String[].class).invoke(null, (Object) args);
    }
}
