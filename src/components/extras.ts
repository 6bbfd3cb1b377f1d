import { defineComponent } from '../ecs/component';

/** A player or an echo that touches it collects it, which sets the flag `extra`. It counts if the level is then won. */
export const extra = defineComponent({ needs: ['volume'], setsFlags: () => ['extra'] });
