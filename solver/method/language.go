package method

// A Language is one in which the methods are also written, by its name in links.
type Language string

// Languages lists them in the order of the page. The first is the default.
var Languages = []Language{"python", "javascript", "java", "cpp"}
