package check

// javaLibrary is the part of Java's library that is offered. A Lambda's first argument is its result.
var javaLibrary = table{
	arities: map[string]int{
		"Collection": 1, "List": 1, "ArrayList": 1, "LinkedList": 1, "Queue": 1, "Deque": 1, "ArrayDeque": 1, "Stack": 1,
		"Set": 1, "HashSet": 1, "Map": 2, "HashMap": 2, "StringBuilder": 0,
	},
	families: map[string]string{
		"List": "Ordered Collection", "ArrayList": "List Ordered Collection Made", "Stack": "List Ordered Collection Made",
		"Queue": "Ordered Collection", "Deque": "Queue Ordered Collection", "ArrayDeque": "Deque Queue Ordered Collection Made",
		"LinkedList": "List Deque Queue Ordered Collection Made", "HashSet": "Set", "HashMap": "Map",
	},
	members: map[string]string{
		"Math": `
			int min(int, int) : lesser
			long min(long, long) : lesser
			double min(double, double) : lesser
			int max(int, int) : greater
			long max(long, long) : greater
			double max(double, double) : greater
			int abs(int) : absInt
			double abs(double) : abs
			int floorMod(int, int) : floorMod
			long round(double) : javaRound
			double floor(double) : floor
			double ceil(double) : ceil
			double sqrt(double) : sqrt
			double pow(double, double) : pow
			double sin(double) : sin
			double cos(double) : cos
			double toRadians(double) : toRadians`,
		"Integer": `
			int min(int, int) : lesser
			int max(int, int) : greater
			int compare(int, int) : order
			int bitCount(int) : bitCount
			int parseInt(String) : parseInteger
			int parseInt(String, int) : parseInteger
			Integer valueOf(int) : same
			String toString(int) : javaText
			int intValue() : present
			boolean equals(Integer) : isEqual`,
		"Long":   ``,
		"System": `void arraycopy(T[], int, T[], int, int) : arraycopy`,
		"PrintStream": `
			void print(Text) : printTo
			void println() : printLineTo
			void println(Text) : printLineTo
			void printf(String, Any...) : formatTo
			void format(String, Any...) : formatTo`,
		"Arrays": `
			void fill(T[], T) : fillArray
			void fill(T[], int, int, T) : fillPart
			int[] copyOf(int[], int) : numbersUpTo
			T[][] copyOf(T[][], int) : objectsUpTo
			int[] copyOfRange(int[], int, int) : numbersBetween
			T[][] copyOfRange(T[][], int, int) : objectsBetween
			boolean equals(T[], T[]) : hasSameItems
			boolean deepEquals(T[][], T[][]) : isEqual
			String toString(T[]) : arrayText
			String deepToString(T[][]) : deepText
			void sort(int[]) : sortAll
			void sort(T[], Lambda<int, T, T>) : sortAll
			List<T> asList(T...) : listOf
			IntStream stream(int[]) : streamOf
			Stream<T[]> stream(T[][]) : streamOf`,
		"Collections": `
			void sort(List<T>) : sortAll needs compareTo
			void sort(List<T>, Lambda<int, T, T>) : sortAll
			void reverse(List<T>) : reverseAll`,
		"Made": `
			S make() : listOf
			S make(int) : emptyList
			S make(Collection<T>) : listFrom`,
		"Collection": `
			int size() : length
			boolean isEmpty() : isEmpty
			boolean add(T) : append
			boolean addAll(Collection<T>) : appendAll
			void clear() : clear
			boolean contains(T) : contains
			boolean containsAll(Collection<T>) : containsAll
			boolean remove(T) : removeValue
			void forEach(Lambda<void, T>) : forEach
			Stream<T> stream() : streamOf`,
		"List": `
			T get(int) : item
			T set(int, T) : replaceItem
			void add(int, T) : insertItem
			T remove(int) : removeItem
			int indexOf(T) : indexOf
			boolean equals(List<T>) : javaEquals
			void sort(Lambda<int, T, T>) : sortAll
			List<T> of(T...) : listOf`,
		"Queue": `
			boolean offer(T) : append
			T poll() : pollFirst
			T peek() : peekFirst
			T remove() : removeFirst`,
		"Deque": `
			void addFirst(T) : prepend
			void addLast(T) : append
			void push(T) : prepend
			T pop() : removeFirst
			T pollFirst() : pollFirst
			T pollLast() : pollLast`,
		"Stack": `
			void push(T) : append
			T pop() : removeLast`,
		"HashSet": `
			S make() : hashed
			S make(Set<T>) : hashed`,
		"Set": `
			int size() : hashedSize
			boolean isEmpty() : hashedIsEmpty
			void clear() : hashedClear
			boolean add(T) : hashedAdd
			boolean contains(T) : hashedHas
			boolean remove(T) : hashedRemove
			boolean containsAll(Set<T>) : hashedHasAll
			boolean equals(Set<T>) : hashedEquals`,
		"HashMap": `S make() : hashed`,
		"Map": `
			int size() : hashedSize
			boolean isEmpty() : hashedIsEmpty
			void clear() : hashedClear
			U put(T, U) : hashedPut
			U get(T) : hashedGet
			U getOrDefault(T, U) : hashedGet
			boolean containsKey(T) : hashedHas`,
		"String": `
			int length() : length
			boolean isEmpty() : isEmpty
			char charAt(int) : charAt
			String substring(int) : substring
			String substring(int, int) : substring
			boolean equals(String) : isEqual
			boolean contains(String) : hasText
			String repeat(int) : repeatText
			String valueOf(Text) : same`,
		"StringBuilder": `
			S make() : builder
			S make(String) : builder
			S append(Text) : appendText
			String toString() : javaText`,
		"IntStream": `
			IntStream range(int, int) : range
			IntStream of(int[]) : streamOf
			IntStream map(Lambda<int, int>) : mapped
			IntStream filter(Lambda<boolean, int>) : filtered
			boolean allMatch(Lambda<boolean, int>) : allMatch
			boolean anyMatch(Lambda<boolean, int>) : anyMatch
			boolean noneMatch(Lambda<boolean, int>) : noneMatch
			void forEach(Lambda<void, int>) : forEach
			int sum() : sumOf
			long count() : countOf
			int[] toArray() : arrayFrom`,
		"Stream": `
			Stream<U> map(Lambda<U, T>) : mapped
			IntStream mapToInt(Lambda<int, T>) : mapped
			IntStream flatMapToInt(Lambda<IntStream, T>) : flatMapped
			Stream<T> filter(Lambda<boolean, T>) : filtered
			boolean allMatch(Lambda<boolean, T>) : allMatch
			boolean anyMatch(Lambda<boolean, T>) : anyMatch
			boolean noneMatch(Lambda<boolean, T>) : noneMatch
			void forEach(Lambda<void, T>) : forEach
			long count() : countOf
			T[] toArray(Lambda<T[], int>) : arrayFrom`,
	},
}
