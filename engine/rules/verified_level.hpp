// A level with its ruleset's own types, behind the AnyLevel that screens and commands use.
#pragma once

#include <memory>
#include <optional>
#include <stdexcept>
#include <string>
#include <utility>

#include "engine/rules/any_level.hpp"
#include "engine/rules/playthrough.hpp"
#include "engine/rules/ruleset.hpp"

namespace perennial {

template <Ruleset R>
class VerifiedLevel final : public AnyLevel {
public:
    using Level = typename R::Level;
    using Action = typename R::Action;

    VerifiedLevel(const Code& code, Level level, Grade grade,
                  std::optional<Plan<ActionNumber>> proof = {})
        : AnyLevel(code, fingerprint_of(code, level), std::move(grade)),
          level_(std::move(level)),
          proof_(std::move(proof)) {}

    VerifiedLevel(const Code& code, const LevelData& data, const OptionsOf<R>& options)
        : AnyLevel(code, data.fingerprint, data.grade),
          level_(with_options<R>(level_in(data), options)),
          proof_(data.proof) {}

    static Packed packed(const Level& level) {
        Packer packer;
        R::pack(level, packer);
        return packer.numbers();
    }

    [[nodiscard]] const Level& level() const { return level_; }

    [[nodiscard]] std::unique_ptr<Playthrough<R>> start_typed(Carry carried_in) const {
        return std::make_unique<Playthrough<R>>(*this, level_, carried_in);
    }

    [[nodiscard]] std::unique_ptr<AnyPlaythrough> start(Carry carried_in) const override {
        return start_typed(carried_in);
    }

    [[nodiscard]] LevelData data() const override {
        Packer packer;
        if constexpr (SolvesOnUnpacking<R>) {
            R::pack_solved(level_, packer);
        } else {
            R::pack(level_, packer);
        }
        return {packer.numbers(), fingerprint(), grade(), proof_};
    }

    [[nodiscard]] std::string describe() const override { return R::describe(level_); }
    void write_json(Json& json) const override { R::write_level(level_, json); }

    [[nodiscard]] SeatBot make_seat_bot() const override {
        if constexpr (Seated<R>) {
            return [bot = std::make_shared<typename R::SeatBot>(level_)](const AnyPlaythrough& play,
                                                                         int seat) {
                return bot->input_for(dynamic_cast<const Playthrough<R>&>(play).state(), seat);
            };
        } else {
            return {};
        }
    }

    [[nodiscard]] bool has_proof() const override { return proof_.has_value(); }

    [[nodiscard]] Solution<ActionNumber> solve(const Budget& budget) const override {
        if (proof_) return {Verdict::solved, *proof_};
        if (const auto& found = grade().solution) return *found;
        const Solution<Action> solution = R::solve(level_, R::start(level_, 0), budget);
        return {solution.verdict, numbered_plan<R>(solution.plan)};
    }

    [[nodiscard]] std::shared_ptr<const AnyLevel> graded_by(
        const Plan<ActionNumber>& solution) const override {
        if constexpr (requires { R::grade_by(Plan<Action>{}); }) {
            if (!grade().difficulty) {
                Grade found = R::grade_by(typed_plan<R>(solution));
                found.metrics.resize(grade().metrics.size());  // An edition may have more.
                return std::make_shared<VerifiedLevel>(code(), level_, std::move(found));
            }
        }
        return nullptr;
    }

private:
    static Level level_in(const LevelData& data) {
        Unpacker unpacker(data.level);
        if constexpr (SolvesOnUnpacking<R>) {
            return R::unpack_solved(unpacker);
        } else {
            return R::unpack(unpacker);
        }
    }

    static Fingerprint fingerprint_of(const Code& code, const Level& level) {
        // NOLINTNEXTLINE(misc-const-correctness): a lazy ruleset adds to it.
        Hasher hasher = hash_of_level(code, packed(level));
        // The same board under other rules is another level.
        if constexpr (HasOptions<R>) {
            if (level.options != OptionsOf<R>{}) hasher.add(code.version);
        }
        if constexpr (Lazy<R>) R::hash_route(level, hasher);
        return {hasher.value()};
    }

    [[nodiscard]] std::string action_text(ActionNumber number) const override {
        return R::action_text(level_, typed_action<R>(number));
    }

    Level level_;
    std::optional<Plan<ActionNumber>> proof_;
};

}  // namespace perennial
