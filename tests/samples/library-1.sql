-- A library in format version 1. It must open whole in every release, so never edit it.
PRAGMA user_version = 1;
BEGIN TRANSACTION;
CREATE TABLE moves (
        puzzle INTEGER NOT NULL,
        number INTEGER NOT NULL,
        move TEXT NOT NULL,
        PRIMARY KEY (puzzle, number)
    ) WITHOUT ROWID;
INSERT INTO "moves" VALUES(1,0,'["clues",[2,5,0,0],[5,4,0,0],[6,7,0,0],[8,2,0,0],[9,3,0,0],[12,1,0,0],[22,8,0,0],[24,3,0,0],[25,6,0,0],[30,7,0,0],[31,5,0,0],[33,6,0,0],[37,9,0,0],[43,7,0,0],[47,7,0,0],[49,6,0,0],[50,2,0,0],[55,4,0,0],[56,6,0,0],[58,3,0,0],[68,1,0,0],[72,9,0,0],[74,3,0,0],[75,8,0,0],[78,5,0,0]]');
INSERT INTO "moves" VALUES(2,0,'["clues",[0,5,0,0],[1,3,0,0],[4,7,0,0],[9,6,0,0],[12,1,0,0],[13,9,0,0],[14,5,0,0],[19,9,0,0],[20,8,0,0],[25,6,0,0],[27,8,0,0],[31,6,0,0],[35,3,0,0],[36,4,0,0],[39,8,0,0],[41,3,0,0],[44,1,0,0],[45,7,0,0],[49,2,0,0],[53,6,0,0],[55,6,0,0],[60,2,0,0],[61,8,0,0],[66,4,0,0],[67,1,0,0],[68,9,0,0],[71,5,0,0],[76,8,0,0],[79,7,0,0],[80,9,0,0]]');
INSERT INTO "moves" VALUES(2,1,'["solve",[10,0,0,8]]');
INSERT INTO "moves" VALUES(2,2,'["solve",[10,0,0,72]]');
INSERT INTO "moves" VALUES(2,3,'["solve",[2,0,4,0],[10,0,0,64]]');
INSERT INTO "moves" VALUES(2,4,'["solve",[40,0,5,0]]');
CREATE TABLE puzzles (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        revision INTEGER NOT NULL,
        title TEXT NOT NULL,
        source TEXT NOT NULL,
        modified REAL NOT NULL,
        deleted INTEGER NOT NULL DEFAULT 0,
        givens TEXT NOT NULL,
        entries TEXT NOT NULL,
        marks TEXT NOT NULL,
        mode TEXT NOT NULL,
        present INTEGER NOT NULL,
        cursor INTEGER NOT NULL DEFAULT 0
    );
INSERT INTO "puzzles" VALUES(1,1798179324499817355,'Misprint','',1.79817932449982380866e+09,1,'..5..47.23..1.........8.36....75.6...9.....7...7.62....46.3.........1...9.38..5..','.................................................................................','','clues',0,0);
INSERT INTO "puzzles" VALUES(2,1798179324500768906,'Sunday','晚报, page 4',1.79817932450077176088e+09,0,'53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79','..4..............................................................................','0 0 0 0 0 0 0 0 0 0 64 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0','solve',3,2);
CREATE TABLE state (key TEXT PRIMARY KEY, value) WITHOUT ROWID;
INSERT INTO "state" VALUES('current',2);
CREATE INDEX puzzles_by_date ON puzzles (deleted, modified DESC);
CREATE INDEX puzzles_by_givens ON puzzles (givens);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('puzzles',2);
COMMIT;
