package dev.kiln.runtime.internal.pattern;

import dev.kiln.runtime.internal.math.OutOfLine;
import dev.kiln.runtime.internal.state.HandlerRunner;

/** The handlers that take nothing but their pattern. */
enum PatternHandler implements HandlerRunner<PatternInstance> {
    START,
    VOLLEY,
    SPOKE,
    UPDATE,
    FINISH;

    @Override
    @OutOfLine
    public void run(PatternInstance pattern) {
        switch (this) {
            case START -> pattern.type.onStart(pattern);
            case VOLLEY -> pattern.type.onVolley(pattern);
            case SPOKE -> pattern.type.onBullet(pattern);
            case UPDATE -> pattern.type.onUpdate(pattern);
            case FINISH -> pattern.type.onFinish(pattern);
        }
    }
}
