#pragma once

#include "Tools/OpenNet_Bench/Process.h"
#include "Tools/OpenNet_Bench/Row.h"

namespace OpenNet::Bench
{

/// A script that runs the same network on the same rows.
class ModelPeer
{
public:
    ModelPeer(std::string name, std::string_view script, const std::vector<std::string>& arguments, double classSum)
        : mName(std::move(name)), mScript(script, arguments)
    {
        mExact = mScript.Ask("classes").value_or(classSum) == classSum;
        if (!mExact)
            mName += " (inexact)";
    }

    void Interval() { mRates.Add(mScript.Ask("rate")); }

    /// Its rate, or 0 if that was not measured or its results are wrong.
    [[nodiscard]] double ExactRate() const { return mExact ? mRates.Middle().value_or(0) : 0; }

    [[nodiscard]] Row Beside(Row row, double target) const
    {
        row.peer = mName;
        row.peerValue = mRates.Middle();
        row.target = target;
        return row;
    }

private:
    std::string mName;
    PythonPeer mScript;
    PeerSamples mRates;
    bool mExact = false;
};

}
