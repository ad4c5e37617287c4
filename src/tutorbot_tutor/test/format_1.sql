-- Records as format 1 stored them. Never edit this: every later version must open it.
BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('1');
CREATE TABLE bands (
	id INTEGER NOT NULL, 
	learner TEXT NOT NULL, 
	at DOUBLE NOT NULL, 
	band DOUBLE NOT NULL, 
	score DOUBLE NOT NULL, 
	occasion TEXT NOT NULL, 
	lesson TEXT NOT NULL, 
	source TEXT NOT NULL, 
	PRIMARY KEY (id), 
	FOREIGN KEY(learner) REFERENCES learners (id) ON DELETE CASCADE
);
INSERT INTO "bands" VALUES(1,'c5ca997866640d9d',1798868388.2137115,4.5,4.5,'pre','','examiner');
CREATE TABLE learners (
	id TEXT NOT NULL, 
	"key" TEXT NOT NULL, 
	identity TEXT NOT NULL, 
	version INTEGER NOT NULL, 
	name TEXT NOT NULL, 
	state TEXT NOT NULL, 
	PRIMARY KEY (id), 
	UNIQUE ("key"), 
	UNIQUE (identity)
);
INSERT INTO "learners" VALUES('c5ca997866640d9d','6UkIikK3bJxdLf89XOSmhOCs','["4a", "\u9673\u5927\u6587", ""]',3,'陳大文','{"id":"c5ca997866640d9d","key":"6UkIikK3bJxdLf89XOSmhOCs","name":"陳大文","class_name":"4A","number":"","language":"en","spelling":"british","level":"beginner","is_placed":true,"belief":[0.98,0.01,0.01],"group":"","study_level":null,"assigned":[],"finished":[],"grammar":{},"words":{"cat":{"known":0.6000000000000001,"lesson":"beginner-01-animals","card":{"card_id":0,"state":2,"step":null,"stability":2.3065,"difficulty":2.118103970459016,"due":"2027-01-04T05:39:47.747899+00:00","last_review":"2027-01-02T05:39:47.747899+00:00"}}},"items_seen":[],"turns":2,"active_at":1798868387.7478988,"session":{"lesson":"beginner-01-animals","kind":"lesson","plan":[{"kind":"point","lesson":"beginner-01-animals","word":"cat","text":"","say":""},{"kind":"point","lesson":"beginner-01-animals","word":"dog","text":"","say":""},{"kind":"point","lesson":"beginner-01-animals","word":"fish","text":"","say":""},{"kind":"name","lesson":"beginner-01-animals","word":"bird","text":"","say":""},{"kind":"point","lesson":"beginner-01-animals","word":"pig","text":"","say":""},{"kind":"point","lesson":"beginner-01-animals","word":"cow","text":"","say":""},{"kind":"point","lesson":"beginner-01-animals","word":"horse","text":"","say":""},{"kind":"name","lesson":"beginner-01-animals","word":"rabbit","text":"","say":""},{"kind":"point","lesson":"beginner-01-animals","word":"bird","text":"","say":""},{"kind":"point","lesson":"beginner-01-animals","word":"rabbit","text":"","say":""},{"kind":"name","lesson":"beginner-01-animals","word":"cat","text":"","say":""},{"kind":"name","lesson":"beginner-01-animals","word":"dog","text":"","say":""},{"kind":"point","lesson":"beginner-01-animals","word":"fish","text":"","say":""},{"kind":"name","lesson":"beginner-01-animals","word":"pig","text":"","say":""},{"kind":"name","lesson":"beginner-01-animals","word":"cow","text":"","say":""},{"kind":"name","lesson":"beginner-01-animals","word":"horse","text":"","say":""}],"done":1,"task":{"kind":"point","say":"Can you find “dog”?","sentence":"","cue":"dog","picture":"","choices":[{"text":"cat","picture":"🐱"},{"text":"dog","picture":"🐶"},{"text":"rabbit","picture":"🐰"},{"text":"fish","picture":"🐟"}],"answers":["dog"],"hint":"狗","word":"dog","point":"","lesson":"beginner-01-animals","level":null,"action":null,"source":"phrase","tries":0,"hints":0,"is_performing":false,"unconfirmed":""},"right":1,"marked":1,"rate":1.0,"setbacks":0,"used":["Point to “cat”.","","cat","Can you find “dog”?","","dog"],"answers":[],"corrections":[],"follow_up":""},"summary":null}');
CREATE TABLE turns (
	id INTEGER NOT NULL, 
	learner TEXT NOT NULL, 
	at DOUBLE NOT NULL, 
	lesson TEXT NOT NULL, 
	asked TEXT NOT NULL, 
	action TEXT NOT NULL, 
	answer TEXT NOT NULL, 
	reply TEXT NOT NULL, 
	error TEXT NOT NULL, 
	corrected TEXT NOT NULL, 
	is_right BOOLEAN, 
	PRIMARY KEY (id), 
	FOREIGN KEY(learner) REFERENCES learners (id) ON DELETE CASCADE
);
INSERT INTO "turns" VALUES(1,'c5ca997866640d9d',1798868387.6816411,'','','start','','Today''s lesson is called: Animals. Listen to the word, and tap the right animal. Point to “cat”.','','',NULL);
INSERT INTO "turns" VALUES(2,'c5ca997866640d9d',1798868387.7478988,'beginner-01-animals','Point to “cat”.','answer','cat','That''s right. Can you find “dog”?','','',1);
CREATE TABLE vetoes (
	sentence TEXT NOT NULL, 
	PRIMARY KEY (sentence)
);
INSERT INTO "vetoes" VALUES('I parked my car.');
CREATE INDEX ix_turns_learner ON turns (learner);
CREATE INDEX ix_bands_learner ON bands (learner);
COMMIT;
