// ---- Lock and Key: checks solution(key, lock). Keep this at the end of the file. ----
// Names end in _ to stay clear of the macros above.
#undef int
#include <cstdio>
#include <cstdlib>
#include <vector>
#define LOCKKEY_TEXT(name) #name
#define LOCKKEY_JOIN(prefix, name) LOCKKEY_TEXT(prefix) name
#define LOCKKEY_SYMBOL(name) LOCKKEY_JOIN(__USER_LABEL_PREFIX__, name)

namespace lockkey_ {
const char link_[] = "@LINK@";
const char digits_[] = "@DIGITS@";
const int version_ = SET_VERSION, small_ = SMALL_COUNT, seconds_ = 30;
enum { right_, wrong_, threw_, timed_out_ = 4, crashed_, exit_base_ = 40 };
// Each case: M (plus 32 if it opens), N, then the cells, six to a digit.
const char packed_[] =
    "@CASES@"
;
typedef std::vector<int> list_;
struct case_ { std::vector<list_> key_, lock_; bool opens_; };
std::vector<case_> cases_;
list_ outcomes_;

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

// Each case has a process of its own, so that globals start anew.
void child_(case_ next_, const char *nowhere_) {
    if (!std::freopen(nowhere_, "w", stdout) || !std::freopen(nowhere_, "w", stderr)) std::_Exit(1);
    try {
        std::_Exit(exit_base_ + (bool(::solution(next_.key_, next_.lock_)) == next_.opens_ ? right_ : wrong_));
    } catch (...) {
        std::_Exit(exit_base_ + threw_);
    }
}

#ifdef _WIN32
int spawn_(int index_) {
    static char setting_[32], command_[4096];
    std::snprintf(setting_, sizeof setting_, "LOCKKEY_CASE=%d", index_);
    std::snprintf(command_, sizeof command_, "\"%s\"", _pgmptr);
    _putenv(setting_);
    return std::system(command_);
}
#else
// Declared here, since <unistd.h> would claim names such as link and dup.
int fork_() __asm__(LOCKKEY_SYMBOL("fork"));
int waitpid_(int, int *, int) __asm__(LOCKKEY_SYMBOL("waitpid"));
unsigned alarm_(unsigned) __asm__(LOCKKEY_SYMBOL("alarm"));
int spawn_(int index_) {
    int status_ = 0, process_ = fork_();
    if (process_ == 0) alarm_(seconds_), child_(cases_[index_], "/dev/null");
    if (process_ < 0 || waitpid_(process_, &status_, 0) < 0) std::perror("lockkey"), std::_Exit(1);
    return status_;
}
#endif

int run_(int index_) {
    const int status_ = spawn_(index_), alarm_signal_ = 14;
    for (int outcome_ : {right_, wrong_, threw_})
        if (status_ == exit_base_ + outcome_ || status_ == (exit_base_ + outcome_) << 8) return outcome_;
    return status_ == alarm_signal_ ? timed_out_ : crashed_;
}

void print_grid_(const char *name_, const std::vector<list_> &grid_) {
    std::printf("  vector<vector<int>> %s = {", name_);
    for (const list_ &row_ : grid_) {
        for (const int &cell_ : row_) std::printf(&cell_ == &row_[0] ? "{%d" : ",%d", cell_);
        std::printf(&row_ == &grid_.back() ? "}};\n" : "},");
    }
}

void print_code_() {
    int count_ = outcomes_.size(), previous_ = -1, prime_ = 14776331, rest_ = 0;
    list_ values_ = {version_, 0, count_ / 62, count_ % 62};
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
    if (first_ >= 0) {
        const case_ &failed_ = cases_[first_];
        const char *got_[] = {"", failed_.opens_ ? "false" : "true", "an exception", "", "no answer in time", "a crash"};
        std::printf("Smallest failing case (%d):\n", first_ + 1);
        print_grid_("key", failed_.key_);
        print_grid_("lock", failed_.lock_);
        std::printf("  expected %s, got %s\n", failed_.opens_ ? "true" : "false", got_[outcomes_[first_]]);
    }
    std::printf("%s", link_);
    print_code_();
    std::printf("\n");
}

extern "C" int lockkey_main() {
    unpack_();
    if (const char *index_ = std::getenv("LOCKKEY_CASE")) child_(cases_.at(std::atoi(index_)), "NUL");
    for (int i_ = 0; i_ < int(cases_.size()) && (i_ == 0 || outcomes_.back() != timed_out_); i_++) {
        if (i_ == small_) report_(), std::printf("Now the large cases.\n");
        std::printf("\r[lockkey set %d case %d]", version_, i_ + 1);
        std::fflush(stdout);
        outcomes_.push_back(run_(i_));
    }
    report_();
    std::fflush(stdout);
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
