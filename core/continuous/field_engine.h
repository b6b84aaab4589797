#pragma once

#include "core/base/job.h"
#include "core/continuous/field.h"

#include <memory>

namespace vivarium {

/// What a picture can show. The potential and the growth are what the next step would find, brought to between 0 and 1:
/// a half is the potential at which growth peaks, and a growth of 0.
enum class FieldQuantity { Cells, Potential, Growth };

/// Steps a continuous world on the processor, in single precision. The result depends on the cells alone, and not on
/// the number of threads or on how the run was split.
class FieldEngine {
public:
    /// With 0 threads it takes one for each core. It refuses a kernel that is wider than the world.
    [[nodiscard]] static Result<FieldEngine> start(FieldWorld world, int threads = 0);

    FieldEngine(FieldEngine&&) noexcept;
    FieldEngine& operator=(FieldEngine&&) noexcept;
    ~FieldEngine();

    /// When cancelled, it stays at the step that it has reached.
    void advance(std::int64_t steps, const Job& job = {});
    [[nodiscard]] const FieldWorld& world() const;
    /// With a channel for each of the world's. Several kernels count by their weights.
    [[nodiscard]] Field survey(FieldQuantity quantity);

private:
    class Stepper;

    explicit FieldEngine(std::unique_ptr<Stepper> stepper);

    std::unique_ptr<Stepper> m_stepper;
};

} // namespace vivarium
