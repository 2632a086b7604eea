package dev.kiln.cli;

import dev.kiln.compiler.model.definition.BulletDef;
import dev.kiln.compiler.model.definition.Model;
import dev.kiln.compiler.plan.BulletCosts;
import dev.kiln.compiler.plan.BulletPlan;
import dev.kiln.compiler.plan.Cost;
import dev.kiln.compiler.plan.HandlerCosts;
import dev.kiln.runtime.internal.bullet.BulletStorageInfo;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;

/**
 * What {@code kiln explain} prints: a paragraph for each bullet, and for each other definition that slows bullets down.
 *
 * @param census how often a bullet was seen kept in each way
 */
record Explanation(List<Model> models, Map<BulletStorageInfo, Long> census) {
    String text() {
        return models.stream()
                .map(this::paragraph)
                .filter(text -> !text.isEmpty())
                .collect(Collectors.joining("\n"));
    }

    private String paragraph(Model model) {
        List<String> lines = new ArrayList<>();
        List<Cost> costs = new ArrayList<>(HandlerCosts.in(model));
        if (model instanceof BulletDef bullet) {
            costs.addAll(BulletCosts.of(BulletPlan.of(bullet)));
            lines.addAll(seen(model.ref().id()));
            if (costs.isEmpty()) {
                lines.add("it costs no more than a plain bullet");
            }
        }
        costs.stream()
                .sorted(Comparator.comparing((Cost cost) -> cost.span().source().path())
                        .thenComparingInt(cost -> cost.span().start()))
                .map(cost -> cost.span() + ": " + cost.text())
                .distinct()
                .forEach(lines::add);
        return lines.isEmpty()
                ? ""
                : model.ref().kind() + " " + model.ref().id() + "\n"
                        + String.join("\n", lines).indent(2);
    }

    private List<String> seen(String type) {
        List<Map.Entry<BulletStorageInfo, Long>> ways = census.entrySet().stream()
                .filter(way -> way.getKey().type().equals(type))
                .sorted(Map.Entry.<BulletStorageInfo, Long>comparingByValue().reversed())
                .toList();
        double total = ways.stream().mapToLong(Map.Entry::getValue).sum();
        return ways.isEmpty()
                ? List.of("not seen in this run")
                : ways.stream()
                        .map(way -> String.format(
                                Locale.ROOT,
                                "%.1f%% of the time: %s keyframes, %d bytes",
                                100 * way.getValue() / total,
                                way.getKey().tabled() ? "shared" : "its own",
                                way.getKey().bytes()))
                        .toList();
    }
}
