// Runs mutants on boards: `driver PUZZLE BOARDS MUTANT...`. In the file BOARDS, a form feed ends
// each board. For each mutant it prints one line: "fails" if it fails any board,
// "undefined" if its only faults were undefined behaviour, or "passes".
//
// Starting a process for each board would take hours. So one child runs board after board, and
// answers are replayed here instead of by `gridpuzzle --check`.

#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/time.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <csignal>
#include <ctime>
#include <fstream>
#include <iostream>
#include <iterator>
#include <sstream>
#include <string>
#include <utility>
#include <vector>

const int ORIGINAL = -1;
int mutant = ORIGINAL;

#define main solutionMain
#include "mutants.cpp"
#undef main

namespace driver {

using std::string;
using std::vector;

// A board with a margin, so that rows and columns count from 1.
struct Board {
    int rows, cols;
    string cells;

    Board(std::istream& in, int rows, int cols) : rows(rows), cols(cols), cells(cols + 2, ' ') {
        string line;
        for (int row = 0; row < rows && in >> line; row++) cells += ' ' + line + ' ';
        cells += string(cols + 2, ' ');
    }

    int index(int row, int col) const { return row * (cols + 2) + col; }

    char& at(int row, int col) {
        return cells[row < 1 || col < 1 || row > rows || col > cols ? 0 : index(row, col)];
    }

    // Whether the cells with an asterisk are connected.
    bool isConnected() const {
        string left = cells;
        vector<size_t> stack = {left.find('*')};
        while (!stack.empty()) {
            size_t cell = stack.back();
            stack.pop_back();
            if (std::exchange(left[cell], ' ') != '*') continue;
            for (int step : {1, -1, cols + 2, -cols - 2}) {
                if (left[cell + step] == '*') stack.push_back(cell + step);
            }
        }
        return left.find('*') == string::npos;
    }
};

// Each of these three tells whether the numbers after YES solve the puzzle.

bool solvesAmoeba(std::istream& in, const vector<int>& numbers) {
    int rows, cols;
    in >> rows >> cols;
    Board body(in, rows, cols), target(in, rows, cols);
    if (numbers.empty() || numbers.size() != 1 + 4ull * numbers[0] || numbers[0] > 10000) return false;
    for (size_t i = 1; i < numbers.size(); i += 4) {
        char &from = body.at(numbers[i], numbers[i + 1]), &to = body.at(numbers[i + 2], numbers[i + 3]);
        if (from != '*' || to != '.') return false;
        from = '.';
        if (!body.isConnected()) return false;
        to = '*';
        if (!body.isConnected()) return false;
    }
    return body.cells == target.cells;
}

bool solvesChess(std::istream& in, const vector<int>& numbers) {
    int side;
    char piece;
    in >> side >> piece;
    Board board(in, side, side);
    if (numbers.size() != 4ull * (std::count(board.cells.begin(), board.cells.end(), piece) - 1)) return false;
    for (size_t i = 0; i < numbers.size(); i += 4) {
        char &from = board.at(numbers[i], numbers[i + 1]), &to = board.at(numbers[i + 2], numbers[i + 3]);
        if (from != piece || to != piece || &from == &to) return false;
        int rows = abs(numbers[i] - numbers[i + 2]), cols = abs(numbers[i + 1] - numbers[i + 3]);
        string ableToMove;
        if (rows * cols == 0) ableToMove += "RQ";
        if (rows == cols) ableToMove += "BQ";
        if (rows * cols == 2) ableToMove += "N";
        if (std::max(rows, cols) == 1) ableToMove += "K";
        if (ableToMove.find(piece) == string::npos) return false;
        from = '.';
    }
    return true;
}

bool solvesWitness(std::istream& in, const vector<int>& numbers) {
    int rows, cols, ends[4];
    in >> rows >> cols;
    Board squares(in, rows, cols);
    for (int& number : ends) in >> number;
    if (numbers.size() < 3 || numbers.size() != 1 + 2ull * numbers[0]) return false;
    if (!std::equal(ends, ends + 2, &numbers[1]) || !std::equal(ends + 2, ends + 4, numbers.end() - 2)) return false;

    // The wall, if any, on the edge that ends at this vertex and comes from above or from the left.
    auto isWall = [&](int row, int col, bool isUpright) {
        return squares.at(row, col) + squares.at(row + !isUpright, col + isUpright) == 'B' + 'W';
    };
    int wallsLeft = 0;
    for (int row = 1; row <= rows; row++) {
        for (int col = 1; col <= cols; col++) wallsLeft += isWall(row, col, true) + isWall(row, col, false);
    }
    vector<char> visits(squares.cells.size());
    for (size_t i = 1; i < numbers.size(); i += 2) {
        int row = numbers[i], col = numbers[i + 1];
        if (row < 0 || col < 0 || row > rows || col > cols || visits[squares.index(row, col)]++) return false;
        if (i == 1) continue;
        int lastRow = numbers[i - 2], lastCol = numbers[i - 1];
        if (abs(row - lastRow) + abs(col - lastCol) != 1) return false;
        wallsLeft -= isWall(std::max(row, lastRow), std::max(col, lastCol), col == lastCol);
    }
    return wallsLeft == 0;
}

string puzzle;
vector<string> boards, rightAnswers;
vector<long> rightMicroseconds;

bool isRight(size_t board, const string& answer) {
    std::istringstream in(boards[board]), out(answer);
    string verdict;
    out >> verdict;
    vector<int> numbers(std::istream_iterator<int>(out), {});
    if (!out.eof()) return false;
    if (verdict == "NO") return numbers.empty() && rightAnswers[board] == "NO\n";
    auto solves = puzzle == "amoeba" ? solvesAmoeba : puzzle == "chess" ? solvesChess : solvesWitness;
    return verdict == "YES" && solves(in, numbers);
}

// What the current mutant prints. Empty if it throws an exception or exits with an error.
string answerTo(string& board) {
    static char output[1 << 20];
    static FILE* const file = fmemopen(output, sizeof output, "w");
    rewind(stdout = file);
    stdin = fmemopen(board.data(), board.size(), "r");
    resetGlobals();
    try {
        if (solutionMain() != 0) return "";
    } catch (const std::exception&) {
        return "";
    }
    fclose(stdin);
    fflush(stdout);
    return string(output, ftell(stdout));
}

void setTimeLimit(long microseconds) {
    itimerval timer = {{}, {microseconds / 1000000, microseconds % 1000000}};
    setitimer(ITIMER_PROF, &timer, nullptr);
}

// In a child: runs boards from `board` on, which the parent can see, until one goes wrong.
[[noreturn]] void runBoards(size_t& board) {
    close(STDERR_FILENO);
    for (; board < boards.size(); board++) {
        setTimeLimit(50000 + 20 * rightMicroseconds[board]);
        string answer = answerTo(boards[board]);
        if (answer == rightAnswers[board]) continue;
        setTimeLimit(0);
        if (!isRight(board, answer)) break;
    }
    _exit(0);
}

// A board on which the mutant has undefined behaviour counts neither for it nor against it,
// since a real run may or may not show that. An index out of range is made to abort.
string outcome() {
    const int MOST_UNDEFINED = 300;
    static size_t& board = *static_cast<size_t*>(
        mmap(nullptr, sizeof(size_t), PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0));
    int undefined = 0;
    for (board = 0; board < boards.size() && undefined < MOST_UNDEFINED;) {
        size_t first = board;
        if (fork() == 0) runBoards(board);
        int status;
        wait(&status);
        if (WIFSIGNALED(status) && WTERMSIG(status) != SIGPROF) {
            undefined++;
            board++;
        } else if (board == first) {
            // Any later board gets a fresh child first, in case an earlier one left damage behind.
            return "fails";
        }
    }
    return undefined > 0 ? "undefined" : "passes";
}

}  // namespace driver

int main(int count, char** arguments) {
    using namespace driver;
    const rlimit memory = {1 << 29, 1 << 29}, noCore = {0, 0};
    setrlimit(RLIMIT_AS, &memory);
    setrlimit(RLIMIT_CORE, &noCore);

    puzzle = arguments[1];
    std::ifstream file(arguments[2]);
    for (string board; std::getline(file, board, '\f');) {
        boards.push_back(board);
        clock_t started = clock();
        rightAnswers.push_back(answerTo(board));
        rightMicroseconds.push_back(clock() - started);
        if (!isRight(boards.size() - 1, rightAnswers.back())) {
            std::cerr << "the accepted solution fails this board:\n" << board;
            return 1;
        }
    }
    for (int i = 3; i < count; i++) {
        mutant = atoi(arguments[i]);
        std::cout << outcome() << std::endl;
    }
}
