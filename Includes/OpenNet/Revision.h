#pragma once

#include <OpenNet/Model.h>

#include <cstdint>

namespace OpenNet
{

class Kernel;

/// A filter, a model, a list of names or a set of patterns as an adapter had it at one moment, already built: later
/// changes to its files do not touch it. Adapter::GetFilterRevision and its siblings fill it, and Adapter::Restore puts
/// it in place.
///
/// The caller owns it, and uses it from one thread at a time. It may outlive the System. Its texts are valid until it
/// is filled again.
class OPEN_NET_PUBLIC Revision
{
public:
    Revision();
    Revision(const Revision&) = delete;
    Revision& operator=(const Revision&) = delete;
    ~Revision();

    /// Its file, or else a name. Null if the adapter had no such stage.
    const char* GetName() const;
    /// The files that it was read from, includes and external weights too, in that order. Null past the end.
    const char* GetFile(unsigned int index) const;
    /// The SHA-256 of all that was read, one part after another, in hexadecimal. Empty for a kernel group.
    const char* GetHash() const;
    /// When the filter was built or the file read, in nanoseconds since 1970. 0 for a kernel group.
    uint64_t GetLoadTime() const;

    /// The filter's Kernel, which stays its owner's. Null for any other stage, and once that Kernel has been destroyed.
    Kernel* GetKernel() const;
    /// STATUS_MODEL_NOT_LOADED unless it is of a Model.
    Status GetModelConfig(Model::Config* out) const;
    /// Gives a Model what SetConfig and SelectOutput had chosen for this one, and leaves the rest to its own file. It
    /// may be called before Load. STATUS_MODEL_NOT_LOADED unless it is of a Model.
    Status ConfigureModel(Model* model) const;

    Status Display(FILE* out) const;

private:
    friend Internal::Access;
    std::unique_ptr<Internal::RevisionState> mState;
};

}
