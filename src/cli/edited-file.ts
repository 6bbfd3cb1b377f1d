import { existsSync } from 'node:fs';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { basename, dirname, resolve } from 'node:path';
import type { Level } from '../document/level';
import { checkDraftFiles } from '../formats/draft';
import { EDITED, type EditedFile } from '../formats/edited-file';
import { InputError, messageOf } from '../formats/errors';
import { decodeText, parseJson, refuseIfLarge } from '../formats/json';
import { checkDraft } from '../formats/level';
import { isSameLevel, writeLevelFile } from '../formats/save';
import type { Rules } from '../rules/mechanic';
import { copyModel } from './dropped-model';
import { editJsonFile } from './edit-json';
import { readBytes } from './files';
import { readModelFiles } from './models';
import { replaceFile } from './output-files';
import { hashOf } from './server';

interface Reading extends EditedFile {
  level?: Level;
  bytes: Uint8Array;
}

interface ModelFiles {
  revision: string;
  until: number;
  files: Promise<ReadonlyMap<string, Uint8Array>>;
}

/** Milliseconds for which model files that have been read are handed out. A page asks for them one by one. */
const MODELS_KEPT = 2000;

async function bodyOf(request: IncomingMessage, name: string): Promise<string> {
  const pieces: Buffer[] = [];
  let size = 0;
  for await (const piece of request as AsyncIterable<Buffer>) {
    refuseIfLarge(name, (size += piece.length));
    pieces.push(piece);
  }
  return Buffer.concat(pieces).toString();
}

/** The one file that `offcut edit` reads and writes. It is read afresh for every request, so no outside change is missed. */
export class ServedLevelFile {
  private readonly key: string;
  private latest: Reading | undefined;
  /** As somebody else last left it. Each save edits that, so an edit that is undone gives back its very bytes. */
  private original: Reading | undefined;
  private written: string | undefined;
  private models: ModelFiles | undefined;

  constructor(
    private readonly file: string,
    private readonly rules: Rules,
  ) {
    this.key = hashOf([resolve(file)]);
  }

  read(): Reading {
    const { file, key } = this;
    const name = basename(file);
    let bytes: Uint8Array = new Uint8Array();
    try {
      if (existsSync(file)) bytes = readBytes(file);
      const revision = hashOf([key, bytes]);
      if (revision === this.latest?.revision && this.latest.mistake === undefined) return this.latest;
      const text = decodeText(bytes);
      const level = text.trim() === '' ? undefined : checkDraft(parseJson(text, file), file, this.rules);
      this.latest = { name, key, revision, bytes, level };
      if (level && revision !== this.written) [this.original, this.written] = [this.latest, undefined];
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      this.latest = { name, key, revision: `mistake-${hashOf([bytes])}`, bytes, mistake: error.message };
    }
    return this.latest;
  }

  /** False for a request that is not about the file. */
  handle(request: IncomingMessage, response: ServerResponse): boolean {
    const path = (request.url ?? '').slice(1);
    if (path !== EDITED.level && path !== EDITED.model && !path.startsWith(EDITED.files)) return false;
    response.setHeader('Cache-Control', 'no-store');
    this.answer(path, request, response).catch((error: unknown) =>
      response.writeHead(400, { 'Content-Type': 'text/plain' }).end(messageOf(error)),
    );
    return true;
  }

  private async answer(path: string, request: IncomingMessage, response: ServerResponse): Promise<void> {
    const { method, headers } = request;
    // A browser gives every page's PUT its true origin.
    const mayWrite = method === 'PUT' && headers.origin === `http://${headers.host ?? ''}`;
    if (method === 'GET' && path === EDITED.level) {
      const { bytes: _, ...reading } = this.read();
      if (headers['if-none-match'] === reading.revision) response.writeHead(204).end();
      else response.writeHead(200, { 'Content-Type': 'application/json' }).end(JSON.stringify(reading));
    } else if (method === 'GET') {
      const bytes = (await this.modelFiles()).get(decodeURIComponent(path.slice(EDITED.files.length)));
      response.writeHead(bytes ? 200 : 204, { 'Content-Type': 'application/octet-stream' }).end(bytes);
    } else if (mayWrite && path === EDITED.level) {
      const revision = this.write(await bodyOf(request, 'The level'), headers['if-match']);
      response.writeHead(revision === undefined ? 412 : 200, { 'Content-Type': 'text/plain' }).end(revision);
    } else if (mayWrite && path === EDITED.model) {
      const folder = this.addModel(await bodyOf(request, 'The model'), headers['if-match']);
      response.writeHead(200, { 'Content-Type': 'text/plain' }).end(folder);
    } else {
      response
        .writeHead(403, { 'Content-Type': 'text/plain' })
        .end("Only the editor's own page may write the level.\n");
    }
  }

  /** Gives the new revision, or undefined if the file is not at the one that the page has `seen`. */
  private write(json: string, seen: string | undefined): string | undefined {
    const { file } = this;
    const level = checkDraft(parseJson(json, file), file, this.rules);
    const { revision, mistake } = this.read();
    if (revision !== seen || mistake !== undefined) return undefined;
    const { original } = this;
    const bytes = original?.level
      ? editJsonFile(original.bytes, original.level, level)
      : Buffer.from(writeLevelFile({ level }));
    if (!isSameLevel(parseJson(decodeText(bytes), file) as Level, level))
      throw new InputError(`${file}: its layout could not be kept, so it was not written`);
    replaceFile(file, bytes);
    return (this.written = hashOf([this.key, bytes]));
  }

  private addModel(json: string, key: string | undefined): string {
    if (key !== this.key) throw new InputError('"offcut edit" now serves another file');
    const encoded = Object.entries(checkDraftFiles(parseJson(json, 'The model'), 'The model'));
    return copyModel(
      dirname(this.file),
      encoded.map(([path, base64]) => [path, Buffer.from(base64, 'base64')]),
    );
  }

  /** Only the files that the level's models use are handed out. */
  private modelFiles(): Promise<ReadonlyMap<string, Uint8Array>> {
    const { revision, level } = this.read();
    if (this.models?.revision !== revision || Date.now() > this.models.until) {
      const reading = level ? readModelFiles(level, this.rules, this.file) : Promise.resolve(new Map());
      const files = reading.finally(() => (models.until = Date.now() + MODELS_KEPT));
      const models: ModelFiles = (this.models = { revision, until: Infinity, files });
    }
    return this.models.files;
  }
}
