// @kit
// ---- Lock and Key: checks solution(key, lock). Keep this at the end of the file. ----
// @program
// Lock and Key: your code, and a check of it. Press Run, not Submit.
@SOURCE@

// ---- Lock and Key: checks the code above, and prints a report link. ----
// @both
// Names end in _ to stay clear of the macros above.
#undef int
#include <cstdio>
#include <cstdlib>
#include <exception>
#include <typeinfo>
#include <vector>
#ifdef _MSC_VER
#pragma warning(disable : 4996) // /sdl makes errors of getenv and _pgmptr
#else
#include <cxxabi.h>
#endif
#define LOCKKEY_TEXT(name) #name
#define LOCKKEY_JOIN(prefix, name) LOCKKEY_TEXT(prefix) name
#define LOCKKEY_SYMBOL(name) LOCKKEY_JOIN(__USER_LABEL_PREFIX__, name)

namespace lockkey_ {
const char link_[] = "@LINK@";
const char digits_[] = "@DIGITS@";
const int version_ = SET_VERSION, small_ = SMALL_COUNT;
enum { right_, wrong_, threw_, timed_out_ = 4, crashed_ };
// Each case: M (plus 32 if it opens), N, then the cells, six to a digit.
const char packed_[] =
    "@CASES@"
;
typedef std::vector<int> list_;
struct case_ { std::vector<list_> key_, lock_; bool opens_; };
struct result_ { int outcome_; char text_[300]; }; // the text tells of an exception or a crash
std::vector<case_> cases_;
list_ outcomes_;
bool shared_; // whether the cases have had to share one process

int digit_(int at_) {
    int value_ = 0;
    while (digits_[value_] != packed_[at_]) value_++;
    return value_;
}

void unpack_() {
    for (int at_ = 0, i_; packed_[at_]; at_ += 2 + (i_ + 5) / 6) {
        int m_ = digit_(at_) % 32, n_ = digit_(at_ + 1);
        case_ next_ = {std::vector<list_>(m_, list_(m_)), std::vector<list_>(n_, list_(n_)), digit_(at_) >= 32};
        i_ = 0;
        for (auto grid_ : {&next_.key_, &next_.lock_})
            for (list_ &row_ : *grid_)
                for (int &cell_ : row_) cell_ = digit_(at_ + 2 + i_ / 6) >> i_ % 6 & 1, i_++;
        cases_.push_back(next_);
    }
}

void print_grid_(const char *name_, const std::vector<list_> &grid_) {
    std::printf("  vector<vector<int>> %s = {", name_);
    for (const list_ &row_ : grid_) {
        for (const int &cell_ : row_) std::printf(&cell_ == &row_[0] ? "{%d" : ",%d", cell_);
        std::printf(&row_ == &grid_.back() ? "}};\n" : "},");
    }
}

void print_code_(bool kept_state_) {
    int count_ = outcomes_.size(), previous_ = -1, prime_ = 14776331, rest_ = 0;
    list_ values_ = {version_, kept_state_, count_ / 62, count_ % 62};
    for (int bit_ = 0; bit_ < 3; bit_++)
        for (int start_ = 0; start_ < count_; start_ += 5) {
            int value_ = 0;
            for (int i_ = 0; i_ < 5 && start_ + i_ < count_; i_++) value_ |= (outcomes_[start_ + i_] >> bit_ & 1) << i_;
            if (value_ == previous_ && values_.back() >= 32 && values_.back() < 61) values_.back()++;
            else values_.push_back(value_ == previous_ ? 32 : value_);
            previous_ = value_;
        }
    for (int value_ : values_) std::putchar(digits_[value_]), rest_ = (rest_ * 62 + value_) % prime_;
    for (int i_ = 0; i_ < 4; i_++) rest_ = rest_ * 62 % prime_;
    for (int unit_ = 62 * 62 * 62; unit_; unit_ /= 62) std::putchar(digits_[(prime_ + 1 - rest_) % prime_ / unit_ % 62]);
}

void report_() {
    int count_ = outcomes_.size(), passed_ = 0, first_ = -1;
    for (int i_ = count_ - 1; i_ >= 0; i_--) outcomes_[i_] == right_ ? passed_++ : first_ = i_;
    std::printf("\nPassed %d of %d cases (%d in all).\n", passed_, count_, int(cases_.size()));
    const bool kept_state_ = shared_ && first_ >= 0;
    if (kept_state_) {
        std::printf("Inconclusive: globals carry over between cases here.\n");
    } else if (first_ >= 0) {
        const case_ &failed_ = cases_[first_];
        const char *got_[] = {"", failed_.opens_ ? "false" : "true", "an exception", "", "no answer in time", "a crash"};
        std::printf("Smallest failing case (%d):\n", first_ + 1);
        print_grid_("key", failed_.key_);
        print_grid_("lock", failed_.lock_);
        std::printf("  expected %s, got %s\n", failed_.opens_ ? "true" : "false", got_[outcomes_[first_]]);
    }
    std::printf("%s", link_);
    print_code_(kept_state_);
    std::printf("\n");
    std::fflush(stdout);
}

// The second overload is for code with "#define int long long".
template <class grid_> auto call_(grid_ &key_, grid_ &lock_, int) -> decltype(bool(@ENTRY@(key_, lock_))) {
    return @ENTRY@(key_, lock_);
}
template <class grid_> bool call_(grid_ &key_, grid_ &lock_, long) {
    std::vector<std::vector<decltype(key_[0][0] + 0LL)>> wide_key_, wide_lock_;
    for (list_ &row_ : key_) wide_key_.emplace_back(row_.begin(), row_.end());
    for (list_ &row_ : lock_) wide_lock_.emplace_back(row_.begin(), row_.end());
    return @ENTRY@(wide_key_, wide_lock_);
}

result_ judge_(case_ next_) {
    result_ got_ = {threw_, "something that is not a std::exception"};
    try {
        return {call_(next_.key_, next_.lock_, 0) == next_.opens_ ? right_ : wrong_, ""};
    } catch (const std::exception &error_) {
        const char *type_ = typeid(error_).name();
#ifndef _MSC_VER
        if (const char *readable_ = abi::__cxa_demangle(type_, nullptr, nullptr, nullptr)) type_ = readable_;
#endif
        std::snprintf(got_.text_, sizeof got_.text_, "%.60s - %.200s", type_, error_.what());
    } catch (...) {
    }
    return got_;
}

// Each case has a process of its own, so that globals start anew. The last line of its output is its result.
void child_(const case_ &next_) {
    result_ got_ = judge_(next_);
    for (char &letter_ : got_.text_) letter_ = letter_ == '\n' ? ' ' : letter_;
    std::fprintf(stderr, "\n@lockkey %d %s\n", got_.outcome_, got_.text_);
    std::fflush(stderr);
    std::_Exit(0);
}

// After a crash, the result's text is the last line of the output.
result_ read_result_(std::FILE *output_) {
    result_ last_ = {crashed_, ""}, got_ = last_;
    while (std::fgets(last_.text_, sizeof last_.text_, output_)) {}
    return std::sscanf(last_.text_, "@lockkey %d %280[^\n]", &got_.outcome_, got_.text_) > 0 ? got_ : last_;
}

#ifdef _WIN32
long now_() { return 0; } // There are no time limits on Windows.

result_ run_(int index_, int) {
    static char setting_[32], command_[4096];
    std::snprintf(setting_, sizeof setting_, "LOCKKEY_CASE=%d", index_);
    // cmd /c strips the outer pair of quotes.
    std::snprintf(command_, sizeof command_, "\"\"%s\" 2>&1\"", _pgmptr);
    _putenv(setting_);
    std::FILE *output_ = _popen(command_, "r");
    if (!output_) std::perror("Error: lockkey"), std::_Exit(1);
    result_ got_ = read_result_(output_);
    _pclose(output_);
    return got_.outcome_ == crashed_ ? result_{crashed_, "an abnormal exit"} : got_;
}
#else
// Declared here, since <unistd.h> would claim names such as link. A global named
// open, close, pipe, dup or time would replace that function, so those are avoided.
int fork_() __asm__(LOCKKEY_SYMBOL("fork"));
int waitpid_(int, int *, int) __asm__(LOCKKEY_SYMBOL("waitpid"));
int fcntl_(int, int, ...) __asm__(LOCKKEY_SYMBOL("fcntl"));
int dup2_(int, int) __asm__(LOCKKEY_SYMBOL("dup2"));
unsigned alarm_(unsigned) __asm__(LOCKKEY_SYMBOL("alarm"));
void *signal_(int, void (*)(int)) __asm__(LOCKKEY_SYMBOL("signal"));
int gettimeofday_(long *, void *) __asm__(LOCKKEY_SYMBOL("gettimeofday"));
#ifdef __linux__
int pipe2_(int *, int) __asm__(LOCKKEY_SYMBOL("pipe2"));
int pipe_(int *ends_) { return pipe2_(ends_, 0); }
#else
int socketpair_(int, int, int, int *) __asm__(LOCKKEY_SYMBOL("socketpair"));
int pipe_(int *ends_) { return socketpair_(1, 1, 0, ends_); } // AF_UNIX, SOCK_STREAM
#endif
enum { sigabrt_ = 6, sigfpe_ = 8, sigsegv_ = 11, sigalrm_ = 14, f_dupfd_ = 0 };
int screen_; // standard output, while a case in this process is muted

long now_() {
    long time_[2];
    return gettimeofday_(time_, nullptr), time_[0];
}

void report_and_exit_(int number_) {
    std::fflush(stdout);
    dup2_(screen_, 1);
    if (number_ != sigalrm_) outcomes_.push_back(crashed_);
    report_();
    std::_Exit(0);
}

// Where fork is forbidden, a case runs in this process.
result_ run_here_(int index_, int seconds_) {
    static std::FILE *const nowhere_ = std::fopen("/dev/null", "w");
    if (!shared_) screen_ = fcntl_(1, f_dupfd_, 3), shared_ = true;
    for (int number_ : {sigabrt_, sigfpe_, sigsegv_, sigalrm_}) signal_(number_, report_and_exit_);
    if (nowhere_) dup2_(fileno(nowhere_), 1);
    alarm_(seconds_);
    result_ got_ = judge_(cases_[index_]);
    alarm_(0), std::fflush(stdout), dup2_(screen_, 1);
    return got_;
}

result_ run_(int index_, int seconds_) {
    int ends_[2], status_ = 0;
    if (shared_ || pipe_(ends_) < 0) return run_here_(index_, seconds_);
    const int process_ = fork_();
    if (process_ < 0) return run_here_(index_, seconds_);
    if (process_ == 0) dup2_(ends_[1], 1), dup2_(ends_[1], 2), alarm_(seconds_), child_(cases_[index_]);
    std::fclose(fdopen(ends_[1], "w"));
    std::FILE *output_ = fdopen(ends_[0], "r");
    const result_ got_ = read_result_(output_);
    std::fclose(output_);
    waitpid_(process_, &status_, 0);
    if (got_.outcome_ != crashed_) return got_;
    result_ crash_ = {crashed_, "an abnormal exit"};
    switch (status_ & 127) {
    case sigalrm_: return {timed_out_, ""};
    case sigsegv_: return {crashed_, "a segmentation fault"};
    case sigfpe_: return {crashed_, "a division by zero"};
    case sigabrt_: std::snprintf(crash_.text_, sizeof crash_.text_, "an abort - %.250s", got_.text_);
    }
    return crash_;
}
#endif

// Prints an exception or a crash, unless one of its kind has been. The kind is the text before " - ".
void print_once_(int number_, result_ got_) {
    static std::vector<list_> printed_;
    list_ kind_;
    for (const char *at_ = got_.text_; *at_ && *at_ != '-'; at_++) kind_.push_back(*at_);
    for (const list_ &earlier_ : printed_)
        if (earlier_ == kind_) return;
    printed_.push_back(kind_);
    for (char &letter_ : got_.text_) letter_ = letter_ & 128 ? '?' : letter_ == '\n' ? 0 : letter_;
    std::printf("\nCase %d %s %s\n", number_, got_.outcome_ == threw_ ? "threw" : "crashed with", got_.text_);
}

void check_(bool in_editor_) {
    const long deadline_ = now_() + EDITOR_SECONDS, limit_ = in_editor_ ? EDITOR_CASE_SECONDS : CASE_SECONDS;
    unpack_();
    if (const char *index_ = std::getenv("LOCKKEY_CASE")) child_(cases_.at(std::atoi(index_)));
    for (int i_ = 0; i_ < int(cases_.size()); i_++) {
        const long left_ = deadline_ - now_();
        if (in_editor_ && left_ <= 0) break;
        if (!in_editor_ && i_ == small_) report_(), std::printf("Now the large cases.\n");
        if (!in_editor_) std::printf("\r[lockkey set %d case %d]", version_, i_ + 1);
        std::fflush(stdout);
        // In the editor a large case may use all the time left, and running out of it is no failure.
        const bool until_deadline_ = in_editor_ && (i_ >= small_ || left_ < limit_);
        const result_ got_ = run_(i_, int(until_deadline_ ? left_ : limit_));
        if (got_.outcome_ == timed_out_ && until_deadline_) break;
        outcomes_.push_back(got_.outcome_);
        if (got_.outcome_ == threw_ || got_.outcome_ == crashed_) print_once_(i_ + 1, got_);
        if (got_.outcome_ == timed_out_ || (shared_ && got_.outcome_ != right_)) break;
    }
    report_();
}
// @program
}

// The contest's editor calls this.
bool solution(std::vector<std::vector<int>> key_, std::vector<std::vector<int>> lock_) {
    if (lockkey_::cases_.empty()) lockkey_::check_(true);
    lockkey_::cases_.push_back({key_, lock_, true});
    return lockkey_::run_(int(lockkey_::cases_.size()) - 1, ANSWER_SECONDS).outcome_ == lockkey_::right_;
}

#ifdef LOCKKEY_MAIN
int main() { lockkey_::check_(false); }
#endif
// @kit

extern "C" int lockkey_main() {
    check_(false);
    std::_Exit(0);
}
const int started_ = lockkey_main(); // before any main
}

// The linker wants a main. This supplies one only if the file has none.
#ifdef _MSC_VER
#pragma comment(linker, "/alternatename:main=lockkey_main")
#else
namespace lockkey_absent_ { extern char *main; }
using namespace lockkey_absent_;
template <class> struct lockkey_entry_ { static void supply_() {} };
template <class type_> struct lockkey_entry_<type_ *> {
    static void supply_() {
        __asm__(".globl " LOCKKEY_SYMBOL("main") "\n.set " LOCKKEY_SYMBOL("main") ", " LOCKKEY_SYMBOL("lockkey_main"));
    }
};
void (*lockkey_supply_)() = lockkey_entry_<decltype(::main)>::supply_;
#endif
