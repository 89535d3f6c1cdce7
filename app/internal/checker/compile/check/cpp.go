package check

import (
	"example.com/lockkey/app/internal/checker/compile/syntax"
	"example.com/lockkey/app/internal/checker/compile/tree"
	"example.com/lockkey/app/internal/checker/protocol"
)

// cppLibrary is the part of C++'s library that is offered. An iterator is a pointer, and a set or a map a sorted array.
var cppLibrary = table{
	arities: map[string]int{
		"vector": 1, "deque": 1, "array": 1, "pair": 2, "queue": 1, "stack": 1, "set": 1, "unordered_set": 1, "map": 2, "unordered_map": 2,
	},
	families: map[string]string{
		"vector": "Growing Sequence Ordered Container", "deque": "Growing Sequence Ordered Container", "array": "Sequence Ordered Container",
		"string": "Growing Sequence Ordered Container", "queue": "Container", "stack": "Container",
		"set": "Keys Ordered Container", "unordered_set": "Keys Container", "map": "Entries Container", "unordered_map": "Entries Container",
	},
	members: map[string]string{
		"std": `
			int abs(int) : absInt
			double abs(double) : abs
			double floor(double) : floor
			double ceil(double) : ceil
			double round(double) : cppRound
			double sqrt(double) : sqrt
			double pow(double, double) : pow
			double sin(double) : sin
			double cos(double) : cos
			int __builtin_popcount(unsigned) : bitCount
			string to_string(long) : digitsOf
			pair<T, U> make_pair(T, U) : tuple
			int printf(Any, Any...) : format
			int puts(Text) : printLine
			void fill(T*, T*, T) : fill
			void fill_n(T*, long, T) : fillCount
			T* copy(T*, T*, T*) : copy
			void reverse(T*, T*) : reverse
			void rotate(T*, T*, T*) : rotate
			void sort(T*, T*) : sort needs operator<
			void sort(T*, T*, function<bool(T, T)>) : sort
			bool equal(T*, T*, T*) : equal needs operator==
			T* find(T*, T*, T) : find needs operator==
			long count(T*, T*, T) : countEqual needs operator==
			long count_if(T*, T*, function<bool(T)>) : countIf
			bool all_of(T*, T*, function<bool(T)>) : allOf
			bool any_of(T*, T*, function<bool(T)>) : anyOf
			bool none_of(T*, T*, function<bool(T)>) : noneOf
			T* min_element(T*, T*) : minElement needs operator<
			T* max_element(T*, T*) : maxElement needs operator<
			int accumulate(int*, int*, int) : accumulate
			T* begin(T[]) : begin
			T* end(T[]) : end
			T* begin(vector<T>) : begin
			T* end(vector<T>) : end`,
		"ios":      `void sync_with_stdio(bool) : same`,
		"ios_base": `void sync_with_stdio(bool) : same`,
		"istream":  `void tie(Any) : same`,
		"ostream":  `void tie(Any) : same`,
		"Container": `
			size_t size() : length
			bool empty() : isEmpty
			S make(S) : same`,
		"Ordered": `
			T* begin() : begin
			T* end() : end`,
		"Sequence": `
			T* rbegin() : reverseBegin
			T* rend() : reverseEnd
			T& front() : begin
			T& back() : last
			void swap(Any) : swapContents`,
		"Growing": `
			S make(size_t, T = 0) : repeated
			S make(T*, T*) : collected
			void push_back(T) : append
			void pop_back() : dropLast
			void clear() : clear
			void reserve(size_t) : same
			void resize(size_t, T = 0) : resize
			void assign(size_t, T) : assignRepeated
			void assign(T*, T*) : assignRange
			void insert(T*, T) : insertOne
			void insert(T*, size_t, T) : insertRepeated
			void insert(T*, T*, T*) : insertRange
			T* erase(T*) : erase
			T* erase(T*, T*) : erase`,
		"array": `void fill(T) : fillArray`,
		"deque": `
			void push_front(T) : prepend
			void pop_front() : dropFirst`,
		"string": `
			size_t length() : length
			string substr(size_t) : substr
			string substr(size_t, size_t) : substr`,
		"pair": `
			S make(T, U) : tuple
			S make(S) : same`,
		"queue": `
			void push(T) : append
			void pop() : dropFirst
			T& front() : begin
			T& back() : last`,
		"stack": `
			void push(T) : append
			void pop() : dropLast
			T& top() : last`,
		"Keys": `
			S make(T*, T*) : setBetween needs operator<
			void clear() : clear
			void insert(T) : setInsert needs operator<
			size_t erase(T) : setErase needs operator<
			size_t count(T) : setCount needs operator<
			T* find(T) : setFind needs operator<
			T* end() : end`,
		"Entries": `
			void clear() : clear
			size_t count(T) : mapCount needs operator<
			pair<T, U>* find(T) : mapFind needs operator<
			pair<T, U>* end() : end`,
	},
}

// intrinsics are the functions whose signatures the table cannot express.
var intrinsics map[string]func(*checker, syntax.Pos, []argument) tree.Expr

func init() {
	intrinsics = map[string]func(*checker, syntax.Pos, []argument) tree.Expr{
		"swap": (*checker).swap, "memset": (*checker).memset, "memcpy": (*checker).memcpy,
		"min": extreme("min", "lesser"), "max": extreme("max", "greater"),
	}
}

// checked fails unless a call has so many arguments, none of which is a list or a lambda.
func checked(at syntax.Pos, name string, args []argument, count int) {
	for _, arg := range args {
		if arg.Expr == nil || len(args) != count {
			at.Refuse(name + "(" + argumentTypes(args) + ")")
		}
	}
	if len(args) == 0 {
		at.Fail(protocol.WrongCall, name)
	}
}

// extreme checks min or max, whose arguments must have one type: an int and a size_t do not compile.
func extreme(name, runtime string) func(*checker, syntax.Pos, []argument) tree.Expr {
	return func(c *checker, at syntax.Pos, args []argument) tree.Expr {
		if list, isList := append(args, argument{})[0].open.(*syntax.List); isList && len(args) == 1 && len(list.Items) > 0 {
			args = c.arguments(list.Items)
			checked(at, name, args, len(args))
		} else {
			checked(at, name, args, 2)
		}
		result := args[0].Expr
		for _, arg := range args[1:] {
			if !arg.Type().Is(result.Type()) {
				at.Fail(protocol.WrongCall, name, argumentTypes(args))
			}
			c.needs(at, result.Type(), "operator<")
			result = builtin(plain(result.Type()), runtime, result, arg.Expr)
		}
		if c.isCopied(result.Type()) {
			return &tree.Alias{Expr: result}
		}
		return result
	}
}

func (c *checker) swap(at syntax.Pos, args []argument) tree.Expr {
	checked(at, "swap", args, 2)
	a, b := args[0].Expr, args[1].Expr
	if !a.Type().Is(b.Type()) || !isPlace(a) || !isPlace(b) || c.isReadOnly(a) || c.isReadOnly(b) {
		at.Fail(protocol.WrongCall, "swap", argumentTypes(args))
	}
	if c.isCopied(a.Type()) {
		return builtin(voidType, "swapContents", a, b)
	}
	return builtin(voidType, "swapValues", c.address(at, a), c.address(at, b))
}

// memory returns a pointer into an array of numbers, and the type of those.
func memory(name string, arg argument) (tree.Expr, *tree.Type) {
	pointer := decayed(arg.Expr)
	leaf := pointer.Type().Elem
	for leaf != nil && leaf.Kind == tree.Array {
		leaf = leaf.Elem
	}
	if leaf == nil || leaf.Kind != tree.Integer && leaf.Kind != tree.Bool {
		arg.at.Refuse(name + "(" + arg.Type().String() + ")")
	}
	return pointer, leaf
}

// memset fills bytes, so memset(a, 1, n) gives an int 0x01010101.
func (c *checker) memset(at syntax.Pos, args []argument) tree.Expr {
	checked(at, "memset", args, 3)
	pointer, leaf := memory("memset", args[0])
	value := cast(c.pass(args[1], intType), cppTypes["unsigned char"])
	value = cast(operation(sizeType, "*", cast(value, sizeType), constant(sizeType, uint64(0x0101010101010101))), leaf)
	return builtin(voidType, "memset", pointer, value, c.pass(args[2], sizeType), integer(bytesOf(at, leaf)))
}

func (c *checker) memcpy(at syntax.Pos, args []argument) tree.Expr {
	checked(at, "memcpy", args, 3)
	to, leaf := memory("memcpy", args[0])
	from, other := memory("memcpy", args[1])
	if !leaf.Is(other) {
		at.Refuse("memcpy(" + argumentTypes(args) + ")")
	}
	return builtin(voidType, "memcpy", to, from, c.pass(args[2], sizeType), integer(bytesOf(at, leaf)))
}
