export { directionOf, followPointer, followSwipes, pointIn } from '../../handheld/input/pointer.ts';
