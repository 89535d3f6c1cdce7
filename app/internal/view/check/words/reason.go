package words

import (
	"example.com/lockkey/app/internal/checker/protocol"
	"example.com/lockkey/app/internal/locale"
)

// OwnCompiler qualifies a pass of Java or C++.
var OwnCompiler = Text{"It was built by this page’s own compiler, and the contest’s has the last word.", "이 페이지의 자체 컴파일러로 실행한 결과라서, 최종 판단은 실제 채점의 컴파일러가 해요."}

// Reason says what is wrong with Java or C++. Code is between backticks.
func Reason(p protocol.Problem) Text {
	if p.Reason == protocol.Expected && p.Detail == "" {
		return Text{"`%s` cannot stand here.", "여기에는 `%s` 표현이 올 수 없어요."}.With(p.Other)
	}
	// The last verb takes the empty argument, so that a text need not use both of the others.
	return locale.Join("", reasons[p.Reason], locale.Literal("%[3]s")).With(p.Detail, p.Other, "")
}

var reasons = map[protocol.Reason]Text{
	protocol.Expected:      {"`%s` is missing.", "`%s` 기호가 빠졌어요."},
	protocol.Unclosed:      {"This `%s` is never closed.", "여기서 연 `%s` 기호가 닫히지 않았어요."},
	protocol.UnknownName:   {"`%s` is not declared here.", "`%s` 이름을 여기서 찾을 수 없어요."},
	protocol.WrongType:     {"This is `%s`, where `%s` is needed.", "`%s` 값이 있는데, 여기에는 `%s` 타입이 필요해요."},
	protocol.WrongOperands: {"`%s` does not work on `%s`.", "`%s` 연산은 `%s` 타입에 쓸 수 없어요."},
	protocol.WrongCall:     {"`%s` cannot be called with `(%s)`. Check the number and the types of its arguments.", "`%s` 함수는 `(%s)` 인자로 호출할 수 없어요. 인자의 개수와 타입을 확인하세요."},
	protocol.MissingReturn: {"`%s` can reach its end without a `return`.", "`%s` 메서드가 `return` 없이 끝날 수 있어요."},
	protocol.Unreachable:   {"This statement can never run.", "이 문장에는 도달할 수 없어요."},
	protocol.Unassigned:    {"`%s` may have no value here.", "`%s` 변수가 초기화되지 않았을 수 있어요."},
	protocol.Redeclared:    {"`%s` is declared already.", "`%s` 이름이 이미 선언되어 있어요."},
	protocol.ReadOnly:      {"This cannot be changed.", "이 값은 바꿀 수 없어요."},
	protocol.Captured:      {"A lambda uses `%s`, so that variable must never change.", "람다에서 쓰는 `%s` 변수는 값이 바뀌면 안 돼요."},
	protocol.NotStatic:     {"`%s` needs an object, and this method is static.", "static 메서드에서는 객체 없이 `%s` 멤버를 쓸 수 없어요."},
	protocol.Misplaced:     {"`%s` cannot stand here.", "여기에는 `%s` 문장이 올 수 없어요."},

	protocol.Construct:  {"This page’s compiler does not take `%s`. Your code may well be right.", "이 페이지의 컴파일러는 `%s` 구문을 지원하지 않아요. 코드가 틀렸다는 뜻은 아니에요."},
	protocol.LargeBoxes: {"`==` compares two `Integer` objects that hold %s. Above 127, equal values may be different objects: use `equals`.", "값이 %s인 `Integer` 객체 둘을 `==`로 비교해요. 127을 넘으면 값이 같아도 다른 객체일 수 있으니 `equals`를 쓰세요."},
	protocol.TooLarge:   {"The code is too large or too deeply nested for this page’s compiler.", "이 페이지의 컴파일러가 다루기에는 코드가 너무 크거나 중첩이 너무 깊어요."},

	protocol.BadIndex:      {"The index is %s, and the size is %s. C++ does not check that, so anything may happen in the contest.", "인덱스는 %s인데 크기는 %s밖에 안 돼요. C++는 범위를 검사하지 않아서 실제 채점의 결과를 예측할 수 없어요."},
	protocol.BadSize:       {"A container is made with the size %s.", "크기가 %s인 컨테이너를 만들려고 해요."},
	protocol.BadShift:      {"It shifts by %s, and the type has %s bits.", "%s비트만큼 시프트하는데, 이 타입은 %s비트예요."},
	protocol.ZeroDivisor:   {"It divides by zero.", "0으로 나누고 있어요."},
	protocol.NullPointer:   {"It follows a null pointer.", "null 포인터를 역참조해요."},
	protocol.Invalidated:   {"A container changes its size while this loop goes through it.", "반복문이 도는 중에 컨테이너의 크기가 바뀌어요."},
	protocol.NoResult:      {"`%s` ends without a `return`.", "`%s` 함수가 `return` 없이 끝나요."},
	protocol.Uninitialised: {"`%s` is not initialised, and the answer depends on what it happens to hold.", "`%s` 변수를 초기화하지 않아서, 그 안의 쓰레기 값에 따라 답이 달라져요."},
}
