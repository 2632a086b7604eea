package dev.kiln.maven;

import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugins.annotations.LifecyclePhase;
import org.apache.maven.plugins.annotations.Mojo;

/** Reports every mistake in the content, and writes nothing. */
@Mojo(name = "check", defaultPhase = LifecyclePhase.VALIDATE, threadSafe = true)
public final class CheckMojo extends CheckingMojo {
    @Override
    void run() throws MojoFailureException {
        getLog().info("Checked " + count(check(roots()).models().size(), "definition"));
    }
}
