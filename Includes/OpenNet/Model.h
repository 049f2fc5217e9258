#pragma once

#include <OpenNet/Status.h>

#include <memory>

namespace OpenNet
{

class Processor;
class UserBuffer;

/// A neural network, a forest or a pipeline, read from an ONNX file of at most 256 MiB.
///
/// The caller owns it, and uses it from one thread at a time. Adapter::SetModel takes the network and the configuration
/// as they stand, so the object may then be changed or destroyed.
class OPEN_NET_PUBLIC Model
{
public:
    enum InputFrom : unsigned int
    {
        /// What follows the outermost TCP, UDP or UDP-Lite header.
        INPUT_FROM_PAYLOAD,
        /// The IP header.
        INPUT_FROM_IP,
        /// The frame's first byte.
        INPUT_FROM_FRAME,
        /// A flow's first N payloads, as 3N floats: their gaps in milliseconds, their directions and their sizes. An
        /// adapter needs System::TrackFlows for it.
        INPUT_FROM_SEQUENCE,
    };

    /// The file's metadata entries `input_from` and `input_scale` give the fields that SetConfig has not changed.
    struct Config
    {
        /// Where in a packet the input starts. It is padded with zeros.
        InputFrom mInputFrom = INPUT_FROM_PAYLOAD;
        /// A float input takes each byte times this. An integer input takes the bytes as they are, so with such a
        /// model, SetConfig and Load refuse any scale but the default and 1. So they do for a sequence.
        float mInputScale = 1.0F / 255;

        unsigned char mReserved[56] = {};
    };

    Model();
    Model(const Model&) = delete;
    Model& operator=(const Model&) = delete;
    ~Model();

    /// A failure leaves the model as it was.
    Status Load(const char* fileName);
    /// The same from memory, which the caller may then free.
    Status Load(const void* data, unsigned int size_byte);
    /// Chooses among the outputs of a graph. Call it before Load, which refuses a file that needs the choice. Null
    /// takes it back.
    Status SelectOutput(const char* name);
    /// That name, or null. It is valid until the next choice.
    const char* GetSelectedOutput() const;

    /// The bytes in each row; 0 before a load.
    unsigned int GetInputSize() const;
    /// The floats out for each row; 0 before a load.
    unsigned int GetOutputSize() const;

    /// From the file's metadata entry `labels`, or its classifier's classes; without any, the index. Null past the end.
    /// Valid until the next Load or SetLabels.
    const char* GetLabel(unsigned int index) const;
    /// One label for each output, separated by commas. Two labels for a single output make it two classes, split at 0.5
    /// for a probability, and otherwise at 0.
    Status SetLabels(const char* labels);
    /// The same from a UTF-8 file of at most 16 MiB, in which line ends also separate them.
    Status LoadLabels(const char* fileName);

    Status GetConfig(Config* out) const;
    Status SetConfig(const Config& config);

    /// Runs the network on `rowQty` rows of GetInputSize() bytes, and writes GetOutputSize() floats for each.
    Status Run(Processor* processor, const void* input, unsigned int rowQty, float* output);
    /// The same on rows that are already on the processor.
    Status Run(Processor* processor, UserBuffer* input, unsigned int rowQty, UserBuffer* output);

    Status Display(FILE* out) const;

private:
    friend Internal::Access;
    std::unique_ptr<Internal::ModelState> mState;
};

}
