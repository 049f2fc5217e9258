#pragma once

#include <OpenNet/Tensor.h>
#include <OpenNet/Window.h>

#include <string>
#include <type_traits>

namespace OpenNet
{

class SourceCode;

/// Whether a kernel reads a tensor or writes it. `O_IN | O_OUT` is both.
enum Direction : int
{
    O_IN = 1,
    O_OUT = 2,
};

constexpr Direction operator|(Direction a, Direction b)
{
    return static_cast<Direction>(static_cast<int>(a) | static_cast<int>(b));
}

/// The instructions that an operation may use. A target that the device lacks acts as PORTABLE.
enum class Target
{
    PORTABLE,
    AVX2,
    /// It includes AVX2.
    AVX512_VNNI,
    /// NVIDIA's, from compute capability 8.0.
    TENSOR_CORES,
};

/// A kernel with its tensors: the base of the library's operations, and of yours.
///
/// The caller owns the object, and uses it from one thread at a time. Its tensors are all on one Processor, and it
/// keeps their memory. An operation that was moved from can only be assigned to or destroyed.
class OPEN_NET_PUBLIC Operation
{
public:
    /// Work-items in x, y and z. All zero is the null range.
    using Range = std::array<std::size_t, 3>;

    /// What a call in a kernel group binds, by position.
    struct Parameter
    {
        /// The kernel declares it with VECTOR_, IMAGE_, TENSOR3D_ or TENSOR4D_DECLARATION: 1 to 4 `dimensions`.
        Parameter(const Tensor& tensor, Direction direction, unsigned int dimensions)
            : mTensor(&tensor), mDirection(direction), mDimensions(dimensions)
        {
        }

        /// A 32-bit scalar, with the value that it has outside a group. `std::bit_cast` passes a float.
        explicit Parameter(int32_t value) : mValue(value) {}

        const Tensor* mTensor = nullptr;
        Direction mDirection = O_IN;
        unsigned int mDimensions = 0;
        int32_t mValue = 0;
    };

    static constexpr unsigned int NUM_ARGUMENTS_PER_1D_ARRAY = 4;
    static constexpr unsigned int NUM_ARGUMENTS_PER_1D_TENSOR = 4;
    static constexpr unsigned int NUM_ARGUMENTS_PER_2D_TENSOR = 6;
    static constexpr unsigned int NUM_ARGUMENTS_PER_3D_TENSOR = 8;
    static constexpr unsigned int NUM_ARGUMENTS_PER_4D_TENSOR = 10;

    Operation(Operation&& other) noexcept;
    Operation& operator=(Operation&& other) noexcept;
    virtual ~Operation();

    /// Enqueues the work for `window`, without flushing or waiting. That is GetWindow or a part of it, with the same
    /// steps and with starts and ends on a step. `queue` is an in-order `cl_command_queue`, or null for the
    /// processor's own.
    ///
    /// Unless overridden, this passes a kernel of yours each parameter in turn, and enqueues once for each 3-D slice.
    /// If a parameter has four dimensions, z and w share the third global id instead.
    virtual Status Run(const Window& window, void* queue = nullptr);

    /// All the work, as Configure fixed it.
    const Window& GetWindow() const;
    /// True: any part of the window may be run on its own.
    bool IsParallelisable() const;
    /// Zero: no operation needs padding.
    PaddingSize GetBorderSize() const;

    /// "no_config_id", then the kernel's name with whatever affects its speed.
    const char* GetConfigId() const;
    /// The `cl_kernel`, owned by the operation. Null on failure.
    void* GetKernel();
    Status GetMaxWorkgroupSize(std::size_t* out);

    /// Configure resets it to null. A launch drops a hint that is too large or does not divide its global size.
    void SetLwsHint(const Range& hint);
    Range GetLwsHint() const;

    /// Configure sets the device's best.
    void SetTarget(Target target);
    /// The best that this processor has.
    Status SetTarget(const Processor* processor);
    Target GetTarget() const;

    /// Null if x or y is empty.
    static Range GwsFromWindow(const Window& window);

protected:
    Operation();

    /// Builds `kernelName` from `code`, which may `#include <Tensor/helpers.h>`, for the device of the parameters'
    /// tensors. There is at least one tensor, and each has its shape.
    Status ConfigureKernel(const SourceCode& code, const std::string& kernelName, const std::string& options,
                           const std::vector<Parameter>& parameters, const Window& window);

    /// Sets the arguments of a declaration of 1 to 4 `dimensions`, from `index` on, and advances it.
    ///
    /// All the `Add` calls serve an override of Run, and the next Enqueue reports any failure of theirs.
    /// KernelGraph::UserKernel calls Run once, and the group repeats what that call enqueued.
    void AddTensorArgument(unsigned int dimensions, unsigned int& index, const Tensor* tensor, const Window& window);
    void Add1DTensorArgument(unsigned int& index, const Tensor* tensor, const Window& window);
    void Add2DTensorArgument(unsigned int& index, const Tensor* tensor, const Window& window);
    void Add3DTensorArgument(unsigned int& index, const Tensor* tensor, const Window& window);
    void Add4DTensorArgument(unsigned int& index, const Tensor* tensor, const Window& window);
    void Add1DTensorArgumentIf(bool condition, unsigned int& index, const Tensor* tensor, const Window& window);
    void Add2DTensorArgumentIf(bool condition, unsigned int& index, const Tensor* tensor, const Window& window);

    /// The memory of `array` from its first byte, with the caller's strides for its `arrayDimensions`.
    void AddArrayArgument(unsigned int dimensions, unsigned int& index, const Tensor* array,
                          const std::vector<std::size_t>& strides_byte, unsigned int arrayDimensions,
                          const Window& window);
    void Add1DArrayArgument(unsigned int& index, const Tensor* array, const std::vector<std::size_t>& strides_byte,
                            unsigned int arrayDimensions, const Window& window);

    /// The parameter at `position` in ConfigureKernel's list. Only this way can a group change a scalar.
    void AddParameter(unsigned int& index, std::size_t position, const Window& window);

    /// One value, which is copied.
    template <typename T>
    void AddArgument(unsigned int& index, const T& value)
    {
        static_assert(std::is_trivially_copyable_v<T> && !std::is_pointer_v<T>);
        AddBytes(index, &value, sizeof(value));
    }

    /// One launch of GwsFromWindow(window).
    Status Enqueue(const Window& window, void* queue);

private:
    void AddBytes(unsigned int& index, const void* value, std::size_t size_byte);

    friend Internal::Access;
    struct State;
    std::unique_ptr<State> mState;
};

}
