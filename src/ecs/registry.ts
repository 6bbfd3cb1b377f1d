// The open sets of names. The engine and each feature add theirs to these interfaces, with `declare module`.
/* eslint-disable @typescript-eslint/no-empty-object-type */
import type { StoreOf, ValueOf } from './component';
import type { Traits } from './traits';

export interface StockComponents {}
/** A program that has mechanics of its own adds their components here, with `declare module 'offcut'`. */
export interface OwnComponents {}
/** What each type of event carries. */
export interface Events {}
/** A program adds the events that its own systems emit here, with `declare module 'offcut'`. */
export interface OwnEvents {}
/** What each kind of route step is given. */
export interface Steps extends OwnSteps {}
/** A program adds its own kinds here, and the names of its mechanics' prefabs to `OwnPrefabs`. */
export interface OwnSteps {}
export interface OwnPrefabs {}
/** The sections that a level sets once rather than on an entity, each declared like a component. */
export interface EnvironmentSections {}
/** What components add to an entity's line in a report. */
export interface ReportedFields {}

// Only the keys of these matter.
export interface StockPrefabs {}
export interface Actions {}
export interface Shapes {}
export interface Materials {}
export interface Effects {}
export interface Loops {}
export interface Music {}
export interface Ambiences {}

/** Makes keys of a union or a list of names, for one of those interfaces to extend. */
export type Names<Given extends string | readonly string[]> = Record<
  Given extends string ? Given : Given[number],
  true
>;

/** One of those names, or one that a program's mechanic lists. A level's check refuses any other. */
export type OpenName<Known> = keyof Known | (string & {});

export type AllEvents = Omit<Events, keyof OwnEvents> & OwnEvents;

export type Components = Omit<StockComponents, keyof OwnComponents> & OwnComponents;
export type ComponentName = keyof Components;
/** What a query may ask for. */
export type QueryName = ComponentName | keyof Traits;

/** The arrays of the named components, indexed by entity id. */
export type Columns<Name extends ComponentName = ComponentName> = { readonly [K in Name]: StoreOf<Components[K]> };

/** Values for any components, field by field. `null` takes away a component that would be inherited. */
export type ComponentValues = { readonly [K in ComponentName]?: ValueOf<Components[K]> | null };

/** Entity ids, oldest entity first. */
export type Ids = readonly number[];

export type Environment = { readonly [K in keyof EnvironmentSections]: Required<ValueOf<EnvironmentSections[K]>> };

export type ByComponent<Value> = Readonly<Partial<Record<ComponentName, Value>>>;
