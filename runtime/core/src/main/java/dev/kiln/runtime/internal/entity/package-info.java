/**
 * The things that fight: where they stand and how they move, their health, statuses and bodies, and the terrain. Lengths are
 * in tiles unless a name says otherwise.
 *
 * <p>It knows nothing of cards. Whatever picks among entities breaks ties by handle, so no result depends on the shape of an
 * index. Generated code is only called through {@link ScriptInvoker}, so a script's fault stops that script alone.
 *
 * <p>The dead stay readable for a while, but only those in the {@link EntityUpdateList} cost a tick anything. Once forgotten, an entity
 * is used again by {@link SpareEntities}, unless a game or a snapshot may hold it.
 */
@NullMarked
package dev.kiln.runtime.internal.entity;

import org.jspecify.annotations.NullMarked;
