#pragma once

#include "core/engines/engines.h"

#include <atomic>
#include <new>
#include <thread>

namespace vivarium::test {

struct DeviceControls {
    std::atomic<int> microsecondsPerGeneration = 0;
    std::atomic<bool> isLost = false;
    std::atomic<bool> isOutOfMemory = false;
};

/// The tile engine under the shader's name, on a device that a test can slow down or take away.
class StandInShader final : public Engine {
public:
    StandInShader(const EngineOptions& options, const DeviceControls& device)
        : m_inner(*makeEngine(EngineKind::Tiles, options))
        , m_device(device)
    {
    }

    static ShaderFactory factory(const DeviceControls& device)
    {
        return [&device](const EngineOptions& options) -> Result<std::unique_ptr<Engine>> {
            return std::make_unique<StandInShader>(options, device);
        };
    }

    EngineKind kind() const override { return EngineKind::Shader; }
    Result<void> load(const World& world, const Ages* ages) override { return m_inner->load(world, ages); }
    Result<void> apply(std::span<const Cell> cells) override { return m_inner->apply(cells); }
    BigInt generation() const override { return m_inner->generation(); }
    BigInt population() override { return m_inner->population(); }
    std::optional<BigRect> bounds() override { return m_inner->bounds(); }
    Raster render(const Viewport& viewport) override { return m_inner->render(viewport); }

    std::optional<Ages> ages() override
    {
        if (m_device.isOutOfMemory)
            throw std::bad_alloc();
        return m_inner->ages();
    }

    Result<Pattern> snapshot() override
    {
        if (m_device.isOutOfMemory)
            throw std::bad_alloc();
        return m_device.isLost ? lost() : m_inner->snapshot();
    }

    Result<void> advance(const BigInt& generations, const Interrupt& interrupt) override
    {
        for (BigInt left = generations; left > 0; --left) {
            if (m_device.isLost)
                return lost();
            std::this_thread::sleep_for(std::chrono::microseconds(m_device.microsecondsPerGeneration));
            if (Result<void> result = m_inner->advance(1, {}); !result || interrupt.isDue())
                return result;
        }
        return {};
    }

private:
    static std::unexpected<Error> lost() { return fail(ErrorCode::DeviceLost, {}); }

    std::unique_ptr<Engine> m_inner;
    const DeviceControls& m_device;
};

} // namespace vivarium::test
