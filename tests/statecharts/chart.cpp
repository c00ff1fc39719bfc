#include "statecharts/chart.hpp"

#include <algorithm>

namespace ebertan::test::charts {
namespace {

// Nothing if the value is empty.
std::string attribute(const std::string& name, const std::string& value) {
    return value.empty() ? "" : ' ' + name + "=\"" + value + '"';
}

std::string listed(const std::vector<std::string>& items) {
    std::string list;
    for (const std::string& item : items) {
        list += (list.empty() ? "" : "; ") + item;
    }
    return list;
}

std::string listed(const Chart& chart, const Ids& ids) {
    std::vector<std::string> names(ids.size());
    std::ranges::transform(ids, names.begin(), [&](Id id) { return chart.nodes[id].name; });
    return listed(names);
}

std::string saying(const std::string& words) {
    return words.empty() ? "" : "<Call>ff_Say('" + words + "')</Call>";
}

std::string text_of(const Chart& chart, const Guard& guard) {
    switch (guard.kind) {
    case Guard::Kind::MoodIs:
        return "mood = " + std::to_string(guard.value);
    case Guard::Kind::TallyIs:
        return "tally = " + std::to_string(guard.value);
    case Guard::Kind::InState:
        return "in_state('" + chart.nodes[guard.value].name + "')";
    case Guard::Kind::NotInState:
        return "not in_state('" + chart.nodes[guard.value].name + "')";
    default:
        return "";
    }
}

std::string text_of(const Chart& chart, const Transition& transition) {
    const double seconds = static_cast<double>(transition.after_ticks) / tick_rate;
    const std::string raising = "<Set name='tally' to='(tally + 1) % " + std::to_string(tally_count) + "'/>";
    return "<Transition" + attribute("to", listed(chart, transition.targets)) +
           attribute("on", listed(transition.events)) + attribute("when", text_of(chart, transition.guard)) +
           attribute("after", transition.after_ticks == 0 ? "" : std::to_string(seconds)) +
           attribute("internal", transition.is_internal ? "true" : "") + ">" + saying(transition.words) +
           (transition.raises_tally ? raising : "") + "</Transition>\n";
}

std::string text_of(const Chart& chart, const Node& node);

std::string contents_of(const Chart& chart, const Node& node) {
    std::string text;
    if (node.speaks) {
        text = "<Enter>" + saying("enter " + node.name) + "</Enter><Execute>" + saying("execute " + node.name) +
               "</Execute><Exit>" + saying("exit " + node.name) + "</Exit>\n";
    }
    for (const Transition& transition : node.transitions) {
        text += text_of(chart, transition);
    }
    Ids children;
    std::ranges::merge(node.states, node.histories, std::back_inserter(children));
    for (const Id child : children) {
        text += text_of(chart, chart.nodes[child]);
    }
    return text;
}

std::string text_of(const Chart& chart, const Node& node) {
    const std::string attributes = attribute("name", node.name) + attribute("start", listed(chart, node.start));
    if (node.is_history()) {
        const bool is_deep = node.kind == Node::Kind::DeepHistory;
        return "<History" + attributes + attribute("deep", is_deep ? "true" : "") + "/>\n";
    }
    const std::string element = node.kind == Node::Kind::Parallel ? "Parallel" : "State";
    return '<' + element + attributes + ">\n" + contents_of(chart, node) + "</" + element + ">\n";
}

} // namespace

Id Chart::add(Id parent, Node::Kind kind, std::string name) {
    const Id id = nodes.size();
    nodes.push_back({.kind = kind, .name = std::move(name), .parent = parent});
    (nodes[id].is_history() ? nodes[parent].histories : nodes[parent].states).push_back(id);
    return id;
}

std::string Chart::xml() const {
    return "<Machine" + attribute("start", listed(*this, nodes[machine].start)) +
           ">\n<Variable name='tally' start='0'/>\n" + contents_of(*this, nodes[machine]) + "</Machine>\n";
}

} // namespace ebertan::test::charts
