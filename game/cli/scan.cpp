#include <algorithm>
#include <chrono>
#include <cmath>
#include <ostream>

#include <fmt/format.h>

#include "engine/core/text.hpp"
#include "engine/rules/code_symbols.hpp"
#include "game/cli/command.hpp"
#include "game/cli/condition.hpp"
#include "game/cli/in_order.hpp"
#include "game/cli/level_options.hpp"
#include "game/cli/level_text.hpp"
#include "game/cli/progress_bar.hpp"
#include "game/cli/scan_order.hpp"
#include "game/sharing/csv.hpp"

namespace perennial {
namespace {

constexpr int max_jobs = 256;

enum class Form : std::uint8_t { table, csv, json };

class Scanner {
public:
    Scanner(const Invocation& call, Code recipe, std::string sorted_metric)
        : recipe_(std::move(recipe)),
          solves_(call.has("--solve")),
          sorted_metric_(std::move(sorted_metric)) {
        if (call.has("--csv")) form_ = Form::csv;
        if (call.has("--json")) form_ = Form::json;
        for (const std::string& text : call.all("--where"))
            conditions_.emplace_back(text, recipe_.descriptor());
        lists_time_ = sorted_metric_ == time_metric ||
                      std::ranges::count(conditions_, time_metric, &Condition::metric) > 0;
    }

    [[nodiscard]] std::string header() const {
        if (form_ == Form::json) return "";
        std::vector<std::string_view> metrics = recipe_.descriptor().metrics;
        if (lists_time_) metrics.push_back(time_metric);
        return row({"code", "seed", "fingerprint", {metrics.begin(), metrics.end()}, "solution"});
    }

    [[nodiscard]] Scanned scan(std::int64_t seed) const {
        Scanned scanned{recipe_};
        scanned.code.seed = static_cast<std::uint32_t>(seed);
        const auto start = std::chrono::steady_clock::now();
        const auto stop_clock = [&] {
            const std::chrono::duration<double, std::micro> taken =
                std::chrono::steady_clock::now() - start;
            scanned.milliseconds = std::round(taken.count()) / 1000;
        };
        try {
            const std::shared_ptr<const AnyLevel> level = make_level(scanned.code);
            stop_clock();
            const double taken = scanned.milliseconds;
            const auto holds = [&](const Condition& each) { return each.holds_for(*level, taken); };
            scanned.metrics = level->grade().metrics;
            if (!sorted_metric_.empty())
                scanned.sorted_figure = figure_of(sorted_metric_, *level, taken);
            if (std::ranges::all_of(conditions_, holds)) scanned.line = line_for(*level, taken);
        } catch (const std::exception& error) {
            stop_clock();
            scanned.failure =
                fmt::format("seed {} ({}): {}", seed, to_text(scanned.code), error.what());
        }
        return scanned;
    }

private:
    struct Row {
        std::string code;
        std::string seed;
        std::string fingerprint;
        std::vector<std::string> metrics;
        std::string solution{};
    };

    [[nodiscard]] std::string line_for(const AnyLevel& level, double milliseconds) const {
        const Solution<ActionNumber> solution =
            solves_ ? level.solve({}) : Solution<ActionNumber>();
        if (form_ == Form::json) {
            const std::string line = solves_ ? record_line(level, solution) : record_line(level);
            return lists_time_ ? with_metric(line, time_metric, milliseconds) : line;
        }
        Row fields{to_text(level.code()),
                   std::to_string(level.code().seed),
                   level.fingerprint().text(),
                   {}};
        for (const Metric& metric : level.grade().metrics)
            fields.metrics.push_back(metric_text(metric));
        if (lists_time_) fields.metrics.push_back(fmt::format("{:.3f}", milliseconds));
        fields.solution = fmt::to_string(fmt::join(level.plan_text(solution.plan), " "));
        return row(fields);
    }

    [[nodiscard]] std::string row(const Row& fields) const {
        if (form_ == Form::table) {
            return fmt::format("{:<{}}  {:>10}  {:<16}  {:>10}{}\n", fields.code,
                               to_text(recipe_).size(), fields.seed, fields.fingerprint,
                               fmt::join(fields.metrics, "  "),
                               solves_ ? "  " + fields.solution : "");
        }
        return fmt::format("{},{},{},{}{}\n", csv_cell(fields.code), fields.seed,
                           csv_cell(fields.fingerprint), fmt::join(fields.metrics, ","),
                           solves_ ? ',' + csv_cell(fields.solution) : "");
    }

    Code recipe_;
    bool solves_;
    std::string sorted_metric_;
    // Only where it is asked about, so that other scans come out the same every time.
    bool lists_time_ = false;
    Form form_ = Form::table;
    std::vector<Condition> conditions_;
};

Exit run_scan(const Invocation& call) {
    const Code recipe = read_recipe(call);
    const SeedRange seeds = read_seeds(call.text("--seeds"));
    const auto jobs = static_cast<int>(call.integer("--jobs", 1, max_jobs).value_or(1));
    const std::int64_t count = seeds.last - seeds.first + 1;

    ScanOrder order(call, recipe.descriptor(), count);
    const Scanner scanner(call, recipe, order.metric());
    const bool sorts = !order.metric().empty();

    ProgressBar progress(call.console, count, ProgressBar::Clock::now());
    std::int64_t done = 0;
    ScanSummary summary(recipe.descriptor());
    call.out() << scanner.header();
    const auto print = [&](const Scanned& result) {
        if ((!sorts && !result.line.empty()) || !result.failure.empty()) progress.hide();
        if (sorts) order.add(result);
        if (!sorts && !(call.out() << result.line)) throw BadInput("cannot write the output");
        if (!result.failure.empty()) call.console.complain(result.failure);
        summary.add(result);
        progress.show(++done, ProgressBar::Clock::now());
    };
    for_each_in_order(
        count, jobs, [&](std::int64_t index) { return scanner.scan(seeds.first + index); }, print);
    progress.hide();
    order.print(call.out());
    summary.list_at_most(order.most_rows());
    call.out().flush();
    *call.console.err << summary.text();
    return summary.has_failures() ? Exit::negative : Exit::success;
}

}  // namespace

Command scan_command() {
    using enum Option::Kind;
    return {
        "scan",
        "List the levels of a range of seeds; exit 1 if any fails",
        recipe_options(
            {{one, "--seeds", "A..B", "The first and last seed", true},
             {many, "--where", "TEST", "Keep levels whose metric passes, as in 'solutions<=2'"},
             {one, "--sort", "METRIC[:desc]", "Order by a metric, or by ms, the time to generate"},
             {one, "--top", "N", "Keep only the first N of that order"},
             {flag, "--solve", "", "Add each level's solution"},
             {one, "--jobs", "N", "Threads to use; 1 by default"},
             {flag, "--json", "", "Print one record a line"},
             {flag, "--csv", "", "Print CSV", false, "--json"}}),
        {"scan hop --seeds 1..20",
         "scan hop --seeds 1..1000 --difficulty 7 --where 'solutions=1' --jobs 2",
         "scan hop --seeds 1..1000 --sort ms:desc --top 5",
         "scan hop --seeds 1..100 --solve --csv > levels.csv"},
        run_scan};
}

}  // namespace perennial
