// The module `opennet._native`. It shares memory by Python's buffer protocol, so it needs no version of NumPy.
#include "Python/Native/Job.h"

#include <OpenNet/Process.h>

#include <pybind11/pybind11.h>
#include <pybind11/stl.h>

#include <utility>

namespace OpenNet::Python
{

namespace
{

namespace py = pybind11;
using Unlocked = py::call_guard<py::gil_scoped_release>;

/// A file's name or a label need not be UTF-8.
py::object Decode(std::string_view text)
{
    return py::bytes(text.data(), text.size()).attr("decode")("utf-8", "backslashreplace");
}

/// The library's threads cannot wait for the interpreter's lock, so their warnings wait here.
struct Warnings
{
    std::mutex mutex;
    std::vector<std::string> texts;
};

py::list DecodeAll(const std::vector<std::string>& texts)
{
    py::list list;
    for (const std::string& text : texts)
        list.append(Decode(text));
    return list;
}

void BindMessages(py::module_& module)
{
    static py::handle error = py::exception<LibraryError>(module, "Error", PyExc_RuntimeError).release();
    py::register_exception_translator([](std::exception_ptr thrown) {
        try
        {
            std::rethrow_exception(std::move(thrown));
        }
        catch (const LibraryError& failure)
        {
            PyErr_SetObject(error.ptr(), Decode(failure.what()).ptr());
        }
    });

    static Warnings warnings;
    Process_RegisterWarningCallback(
        [](void*, const char* message) {
            const std::scoped_lock lock(warnings.mutex);
            warnings.texts.emplace_back(message);
        },
        nullptr);
    module.def("take_warnings", [] {
        std::unique_lock lock(warnings.mutex);
        const std::vector<std::string> texts = std::exchange(warnings.texts, {});
        lock.unlock();
        return DecodeAll(texts);
    });
}

void BindModel(py::module_& module)
{
    using Text = const std::optional<std::string>&;
    py::class_<Machine>(module, "Machine").def(py::init<const std::string&>());
    py::class_<SharedModel>(module, "Model")
        .def(py::init([](const std::string& path, Text output, Text labels, std::optional<unsigned> from,
                         std::optional<float> scale) {
            const py::gil_scoped_release unlocked;
            return std::make_unique<SharedModel>(path, output, labels, from, scale);
        }))
        .def_property_readonly("labels", [](const SharedModel& model) { return DecodeAll(model.labels); })
        .def_readonly("input_from", &SharedModel::inputFrom)
        .def_readonly("input_size", &SharedModel::inputSize)
        .def_readonly("output_size", &SharedModel::outputSize)
        .def("run", [](SharedModel& model, const Machine& machine, const py::buffer& rows, const py::buffer& outputs) {
            const py::buffer_info in = rows.request();
            const py::buffer_info out = outputs.request(true);
            const py::gil_scoped_release unlocked;
            model.Run(machine, static_cast<const std::uint8_t*>(in.ptr), in.shape.at(0), static_cast<float*>(out.ptr));
        });
}

void BindJob(py::module_& module)
{
    py::class_<Column>(module, "Column", py::buffer_protocol())
        .def_readonly("type", &Column::type)
        .def_readonly("has_texts", &Column::hasTexts)
        .def_property_readonly("texts", [](const Column& column) { return DecodeAll(column.texts); })
        .def_buffer([](Column& column) {
            // NumPy takes a null pointer for a request to allocate.
            column.bytes.reserve(1);
            return py::buffer_info(column.bytes.data(), std::ssize(column.bytes));
        });
    py::class_<Job>(module, "Job")
        .def(py::init<const std::string&>())
        .def("track_flows", &Job::TrackFlows, Unlocked())
        .def("open", &Job::Open, Unlocked())
        .def("set_model", &Job::SetModel, Unlocked())
        .def("set_class_policy", &Job::SetClassPolicy, Unlocked())
        .def("keep_inputs", &Job::KeepInputs, Unlocked())
        .def("keep_verdicts", &Job::KeepVerdicts, Unlocked())
        .def("define", &Job::Define)
        .def("set_buffer", &Job::SetBuffer, Unlocked())
        .def("set_kernel", &Job::SetKernel, Unlocked())
        .def("run", &Job::Run, Unlocked())
        .def("read_counters", &Job::ReadCounters)
        .def("read_buffer", &Job::ReadBuffer)
        .def("take_flows", [](Job& job) { return job.flows.table.Take(); })
        .def("take_sequences",
             [](Job& job) { return std::pair(std::move(job.flows.sequences), std::move(job.flows.sequenceIds)); })
        .def("take_inputs",
             [](Job& job) { return std::pair(std::move(job.inputs.value().rows), job.inputs.value().table.Take()); })
        .def("take_verdicts", [](Job& job) { return job.verdicts.table.Take(); })
        .def("take_frames", [](Job& job) {
            py::list frames;
            for (std::string& frame : job.verdicts.frames)
                frames.append(py::bytes(std::exchange(frame, {})));
            return frames;
        });
}

}

}

PYBIND11_MODULE(_native, module)
{
    OpenNet::Python::BindMessages(module);
    OpenNet::Python::BindModel(module);
    OpenNet::Python::BindJob(module);
}
